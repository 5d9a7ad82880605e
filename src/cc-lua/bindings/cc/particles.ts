import { storeNameOf } from '../../../cc/assets/files.ts';
import { textureCache, type TextureLike } from '../../../cc/assets/texture-cache.ts';
import type { Texture2D } from '../../../cc/assets/texture.ts';
import { make } from '../../../cc/base/class.ts';
import { toColor } from '../../../cc/lenient/values.ts';
import { warnOnce } from '../../../cc/lenient/warn.ts';
import * as particles from '../../../cc/particles/index.ts';
import { particlesOf } from '../../../formats/particle-designer/particles.ts';
import { parsePlist, PlistDict, type PlistValue } from '../../../formats/plist/plist.ts';
import * as copra from '../../../index.ts';
import { accessors, bind, needless } from '../bridge/definition.ts';
import { bytesIn } from '../bridge/framework.ts';
import { toFractions } from './colors.ts';
import { Node } from './node.ts';
import { textureIn } from './textures.ts';

const {
  ParticleSystem: Emitter,
  ParticleSystemQuad: Quad,
  ParticleBatchNode,
  ...presets
} = particles;
type Emitter = particles.ParticleSystem;

/** An emitter's colours run from 0 to 1, and a variance may be beyond that. */
function colorSetting<Name extends `${'Start' | 'End'}Color${'' | 'Var'}`>(name: Name) {
  return accessors(
    name,
    (emitter: Emitter) => toFractions(emitter[`get${name}`]()),
    (emitter, color: copra.Rgba) => {
      const { r, g, b, a } = toColor({ a: 1, ...color }, `set${name}`);
      emitter[`set${name}`]({ r: r * 255, g: g * 255, b: b * 255, a: a * 255 });
    },
  );
}

/** A picture may be embedded in its particle file. Every such file has been loaded, so this finds it. */
function pictureNamed(name: string): TextureLike | null {
  const { assets } = copra;
  const key = `particles/${name}`;
  if (!textureCache.getTextureForKey(key)) {
    const namesIt = (file: string): boolean =>
      parsePlist(bytesIn(file)).string('textureFileName') === name;
    const file = assets.names('particle effect').find(namesIt);
    const picture = file ? assets.get('particle effect', file).texture : textureIn(name);
    if (picture) textureCache.cacheImage(key, picture);
  }
  return textureCache.getTextureForKey(key) ?? null;
}

/** From what `getValueMapFromFile` gave for a particle file. */
function emitterOf(Type: new () => Emitter, table: Record<string, PlistValue>): Emitter {
  const dict = new PlistDict(Object.entries(table));
  const { textureFileName, textureImageData: _, ...config } = particlesOf(dict);
  const emitter = make(Type);
  copra.ParticleSystem.prototype.configure.call(emitter, config);
  emitter.setTexture(pictureNamed(textureFileName));
  return emitter;
}

function creators(Type: new () => Emitter) {
  return {
    statics: {
      create(file?: string | Record<string, PlistValue>) {
        if (typeof file === 'object') return emitterOf(Type, file);
        if (!file || copra.assets.find('particle effect', storeNameOf(file)))
          return make(Type, file);
        return warnOnce(`There is no particle file ${file}.`);
      },
      createWithTotalParticles: (count: number) => make(Type, count),
    },
  };
}

const ParticleSystem = bind(Emitter, Node, {
  ...creators(Emitter),
  untyped: 'start stop pauseEmissions resumeEmissions isPaused addParticles',
  methods: {
    ...colorSetting('StartColor'),
    ...colorSetting('StartColorVar'),
    ...colorSetting('EndColor'),
    ...colorSetting('EndColorVar'),
  },
});
const ParticleSystemQuad = bind(Quad, ParticleSystem, creators(Quad));

const bindPreset = (Type: new () => Emitter) => bind(Type, ParticleSystemQuad, creators(Type));

/** @internal */
export const particleClasses = {
  ParticleSystem,
  ParticleSystemQuad,
  ParticleBatchNode: bind(ParticleBatchNode, Node, {
    statics: { createWithTexture: (texture: Texture2D) => make(ParticleBatchNode, texture) },
    methods: {
      setTexture(texture: Texture2D) {
        this.texture = texture;
      },
      ...needless('setBlendFunc'),
    },
  }),
  ...(Object.fromEntries(
    Object.entries(presets).map(([name, Type]) => [name, bindPreset(Type)]),
  ) as Record<keyof typeof presets, ReturnType<typeof bindPreset>>),
};
