/** The loader that builds Studio's files from the classes of this layer. */
import * as copra from '../../index.ts';
import * as studio from '../../studio/index.ts';
import { storeNameOf } from '../assets/files.ts';
import { loader } from '../assets/loader.ts';
import { type Constructed, type Implementation, make } from '../base/class.ts';
import { path } from '../base/path.ts';
import { makeForStudio, STUDIO_WIDGETS } from '../ccui/studio-widgets.ts';
import { isObject } from '../lenient/values.ts';
import { unsupported, warnOnce } from '../lenient/warn.ts';
import { Node } from '../nodes/node.ts';
import { Sprite } from '../nodes/sprite.ts';
import { ParticleSystem } from '../particles/particle-system.ts';
import { TMXTiledMap } from '../tilemap/tiled-map.ts';
import { Armature } from './armature/armature.ts';
import { armatureDataManager } from './armature/data-manager.ts';

/** A class, as far as the builder can tell, whose objects come from a function. */
function madeBy<Args extends never[]>(
  create: (...args: Args) => copra.Node,
): studio.NodeClasses[string] {
  return function (...args: Args) {
    return create(...args);
  } as never;
}

const PLAIN_TYPES: Record<string, Implementation<Constructed & copra.Node>> = {
  Node,
  ProjectNode: Node,
  SimpleAudio: Node,
  Sprite,
  Particle: ParticleSystem,
};

export const scenes = new studio.CSLoader({
  onMissing: (error) => warnOnce(error.message),
  classes: {
    ...Object.fromEntries(
      Object.entries(PLAIN_TYPES).map(([name, Type]) => [name, madeBy(() => make(Type))]),
    ),
    ...Object.fromEntries(
      Object.entries(STUDIO_WIDGETS).map(([name, Type]) => [
        name,
        madeBy(() => makeForStudio(Type)),
      ]),
    ),
    GameMap: madeBy((map: copra.TileMapAsset) => {
      const names = copra.assets.names('tile map');
      return make(
        TMXTiledMap,
        names.find((name) => copra.assets.find('tile map', name) === map),
      );
    }),
    ArmatureNode: madeBy(({ fields }: studio.NodeData<'Unknown'>) => armatureOf(fields)),
    Unknown: madeBy(({ customClass }: studio.NodeData) => {
      unsupported(`Studio's ${customClass}`);
      return make(Node);
    }),
  },
});

function armatureOf(fields: Readonly<Record<string, unknown>>): Armature {
  const file = String(isObject(fields.FileData) && fields.FileData.Path);
  const url = Object.keys(loader.cache).find((name) => name.endsWith(file)) ?? file;
  armatureDataManager.addArmatureFileInfo(url);
  const armature = make(Armature, path.mainFileName(path.basename(file)!));
  const animation = armature.getAnimation();
  animation.play(String(fields.CurrentAnimationName), -1, Boolean(fields.IsLoop));
  if (!fields.IsAutoPlay) animation.gotoAndPause(0);
  return armature;
}

const preloading = new Set<string>();

/** Loads what a scene needs. `cc.loader` also gets the files that it lists, since games use them too. */
export async function preload(url: string, content: unknown): Promise<void> {
  const name = storeNameOf(url);
  if (preloading.has(name)) return scenes.load(name);
  preloading.add(name);
  const used = (content as { Content?: { Content?: { UsedResources?: unknown } } }).Content?.Content
    ?.UsedResources;
  const folder = path.dirname(url);
  const others = (Array.isArray(used) ? used : []).map((file) => path.join(folder, String(file)));
  try {
    await Promise.all([scenes.load(name), new Promise((resolve) => loader.load(others, resolve))]);
  } finally {
    preloading.delete(name);
  }
}
