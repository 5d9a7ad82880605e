import { storeNameOf } from '../../../cc/assets/files.ts';
import type { Texture2D } from '../../../cc/assets/texture.ts';
import { make } from '../../../cc/base/class.ts';
import { toColor } from '../../../cc/lenient/values.ts';
import { warnOnce } from '../../../cc/lenient/warn.ts';
import * as particles from '../../../cc/particles/index.ts';
import * as copra from '../../../index.ts';
import { bind, needless } from '../bridge/definition.ts';
import { toFractions } from './colors.ts';
import { Node } from './node.ts';

const {
  ParticleSystem: Emitter,
  ParticleSystemQuad: Quad,
  ParticleBatchNode,
  ...presets
} = particles;
type Emitter = particles.ParticleSystem;

/** An emitter's colours run from 0 to 1, and a variance may be beyond that. */
function colorSetting<Name extends `${'Start' | 'End'}Color${'' | 'Var'}`>(name: Name) {
  function set(this: Emitter, color: copra.Rgba): void {
    const { r, g, b, a } = toColor({ a: 1, ...color }, `set${name}`);
    this[`set${name}`]({ r: r * 255, g: g * 255, b: b * 255, a: a * 255 });
  }
  function get(this: Emitter): copra.Rgba {
    return toFractions(this[`get${name}`]());
  }
  return { [`set${name}`]: set, [`get${name}`]: get } as Record<`set${Name}`, typeof set> &
    Record<`get${Name}`, typeof get>;
}

function creators(Type: new () => Emitter) {
  return {
    statics: {
      create(file?: string) {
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
