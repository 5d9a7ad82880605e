import {
  AssetError,
  type AssetFile,
  type AssetLoader,
  assets,
  type AssetStore,
  Director,
  type LoadOptions,
  type Node,
} from '../index.ts';
import { Builder, type BuildOptions, type NodeClasses } from './build/builder.ts';
import type { FileReference, NodeData } from './format/model.ts';
import { readScene } from './format/parse.ts';
import { followScreen } from './layout.ts';
import { SceneFiles } from './scene-files.ts';
import { StudioScene } from './scene.ts';
import { ActionTimeline } from './timeline/action-timeline.ts';

export interface CSLoaderOptions {
  /** By default `assets`. */
  store?: AssetStore;
  /** For every scene that it builds. */
  classes?: NodeClasses;
  /**
   * Hears of each file that a scene names and that is absent. The scene then loads without it. By
   * default that is an error. It is only a warning for a font file, and for the editor's stock picture
   * of a pressed or disabled widget.
   */
  onMissing?: (error: AssetError) => void;
}

type Names = string | Iterable<string>;

let shared: CSLoader | undefined;

/**
 * Loads the scenes of Cocos Studio, and builds them. The static methods use `getInstance()`.
 *
 * Scenes, layers, skeletons and bones are built as `Node`, a panel as `Layout`, a particle as
 * `ParticleSystem`, a map as `TMXTiledMap`, a nested scene as its root, and an audio node as a
 * `Node` with a `ComAudio`. A flipped widget has a negative scale. In a 1.x file, percentages apply
 * as it is built, a root that is marked "adapt screen" follows the screen, linear and relative
 * panels become layouts, and each animation is a clip.
 *
 * A scene has at most 100,000 nodes, 100 levels and 1,000,000 keys, counting every copy of the
 * scenes that are nested in it.
 */
export class CSLoader {
  static getInstance(): CSLoader {
    return (shared ??= new CSLoader());
  }

  static load(names: Names, options?: LoadOptions): Promise<void> {
    return this.getInstance().load(names, options);
  }

  static createNode(name: string, options?: BuildOptions): Node {
    return this.getInstance().createNode(name, options);
  }

  static createNodeWithVisibleSize(name: string, options?: BuildOptions): Node {
    return this.getInstance().createNodeWithVisibleSize(name, options);
  }

  static createTimeline(name: string): ActionTimeline {
    return this.getInstance().createTimeline(name);
  }

  static registerClass(name: string, Class: NodeClasses[string]): void {
    this.getInstance().registerClass(name, Class);
  }

  /** For `assets.addLoader`, or for `{ name, loader }` in a list of other files. */
  readonly loader: AssetLoader<StudioScene> = {
    kind: 'Studio scene',
    extensions: ['.csb', '.ExportJson'],
    load: (file) => this.#read(file),
  };
  readonly #store: AssetStore;
  readonly #onMissing: CSLoaderOptions['onMissing'];
  #classes: NodeClasses;

  constructor({ store = assets, classes = {}, onMissing }: CSLoaderOptions = {}) {
    this.#store = store;
    this.#classes = classes;
    this.#onMissing = onMissing;
  }

  /** Loads scenes, with the pictures, fonts and other scenes that they name. */
  load(names: Names, options?: LoadOptions): Promise<void> {
    const list = typeof names === 'string' ? [names] : [...names];
    return this.#store.load(
      list.map((name) => ({ name, loader: this.loader })),
      options,
    );
  }

  /**
   * Has a type of node, or a custom class of the editor's, built as a class of the game's.
   * Register a type that is not built in before loading a file that has one.
   *
   * From Studio 2 on, the class of such a type is given the node's data, whose `fields` are those
   * of the file. The name `Unknown` takes all such types. A map's class may be any node, and is
   * given the loaded map. A custom class that is not supplied is built as its type.
   */
  registerClass(name: string, Class: NodeClasses[string]): void {
    this.#classes = { ...this.#classes, [name]: Class };
  }

  /** Builds a new copy of a loaded scene. */
  createNode(name: string, options?: BuildOptions): Node {
    const scene = this.getScene(name);
    const node = this.#build(scene, options);
    if (scene.data.fillsScreen) followScreen(node);
    return node;
  }

  /** The same, covering the visible part of the screen, and laid out again whenever that changes. */
  createNodeWithVisibleSize(name: string, options?: BuildOptions): Node {
    const node = this.#build(this.getScene(name), options);
    followScreen(node, Director.getInstance());
    return node;
  }

  /** A new action for the scene's animation. Run it on a node from `createNode`, then play it. */
  createTimeline(name: string): ActionTimeline {
    return new ActionTimeline(this.getScene(name));
  }

  getScene(name: string): StudioScene {
    const scene = this.#store.find(this.loader, name);
    if (scene) return scene;
    throw new Error(`No Studio scene is named "${name}". Load it first with CSLoader.load().`);
  }

  #build(scene: StudioScene, { classes, handlers }: BuildOptions = {}): Node {
    return new Builder(scene, { classes: { ...this.#classes, ...classes }, handlers }).build();
  }

  async #read(file: AssetFile): Promise<StudioScene> {
    const data = readScene(file.bytes, () => file.json());
    this.#checkTypes(data.root, data.format);
    const files = new SceneFiles(file, data, {
      store: this.#store,
      sceneLoader: this.loader,
      onMissing: this.#onMissing ?? warnOrThrow,
    });
    return new StudioScene(file.name, data, await files.loadAll());
  }

  /** A custom class of Studio 2 is a wish. An unknown type, or a custom widget of 1.x, needs its class. */
  #checkTypes({ type, customClass, where, children }: NodeData, format: number): void {
    const needsClass = type === 'Unknown' || (format === 1 && customClass !== '');
    if (needsClass && ![customClass, 'Unknown'].some((name) => Object.hasOwn(this.#classes, name)))
      throw new AssetError(refusalOf(customClass), where);
    for (const child of children) this.#checkTypes(child, format);
  }
}

function refusalOf(type: string): string {
  if (/Armature/.test(type))
    return 'armatures are not supported. Export the animation from Spine, or as frames.';
  if (/3D|UserCamera/.test(type)) return `a ${type} is a 3D node, which is not supported.`;
  return `"${type}" is not a known type of node. If it is your own, call CSLoader.registerClass() first.`;
}

/** The editor gives each new widget stock pictures for its other states, which games seldom ship. */
function warnOrThrow(error: AssetError, { kind, path, where }: FileReference): void {
  const isStockState = path.startsWith('Default/') && /\.\w*(Pressed|Disable)\w*$/.test(where);
  if (kind !== 'web font' && !isStockState) throw error;
  console.warn(
    `${error.message} ${isStockState ? 'The normal picture' : 'A system font'} stands in.`,
  );
}
