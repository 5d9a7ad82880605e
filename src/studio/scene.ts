import type { AssetKinds, SpriteFrame } from '../index.ts';
import { checkLimit } from './format/limits.ts';
import type { FileKind, FileReference, NodeData, SceneData } from './format/model.ts';

export type LoadedFile<Kind extends FileKind = FileKind> = (AssetKinds & {
  picture: SpriteFrame;
  scene: StudioScene;
})[Kind];

/** A loaded scene, with the files that it names. Any number of copies can be built from one. */
export class StudioScene {
  /** Its name in the store. */
  readonly name: string;
  readonly data: SceneData;
  readonly #files: ReadonlyMap<FileReference, LoadedFile>;
  /** Of one copy, with the scenes nested in it. */
  readonly #totals = { nodes: 0, levels: 0, keys: 0 };

  constructor(name: string, data: SceneData, files: ReadonlyMap<FileReference, LoadedFile>) {
    this.name = name;
    this.data = data;
    this.#files = files;
    for (const { keys } of data.timeline.tracks) this.#totals.keys += keys.length;
    this.#count(data.root, 1);
  }

  /** Null where the scene names no file, or was loaded without it. */
  fileOf<Kind extends FileKind>(reference: FileReference<Kind> | null): LoadedFile<Kind> | null {
    return ((reference && this.#files.get(reference)) ?? null) as LoadedFile<Kind> | null;
  }

  #count(node: NodeData, level: number): void {
    const totals = this.#totals;
    const scene = node.type === 'ProjectNode' ? this.fileOf(node.file) : null;
    const { nodes, levels, keys } = scene ? scene.#totals : { nodes: 1, levels: 1, keys: 0 };
    checkLimit('nodes', (totals.nodes += nodes), node.where);
    checkLimit('keys', (totals.keys += keys), node.where);
    checkLimit('levels', (totals.levels = Math.max(totals.levels, level - 1 + levels)), node.where);
    for (const child of node.children) this.#count(child, level + 1);
  }
}
