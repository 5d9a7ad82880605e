import { AssetError } from '../../index.ts';
import { decodeCsb, OLD_CSB } from './csb.ts';
import { Fields } from './fields.ts';
import type { SceneData } from './model.ts';
import { readScene1 } from './scene-1.ts';
import { readScene2 } from './scene-2.ts';

const ARMATURE =
  'it is an armature, which is not supported. Export the animation from Spine, or as frames.';
const DRAGON_BONES =
  'it is a DragonBones skeleton, which is not supported. Export it as Spine data.';

/** Other editors' files, by their first bytes. */
const FOREIGN_STARTS: readonly (readonly [RegExp, string])[] = [
  [/^Cocostudio/, "it is in Studio 1.x's binary format, which is not read. Export UI as JSON."],
  [/^(ibcc|ccbi)/, 'it is a CocosBuilder file, which is not supported.'],
  [/^DBDT|<dragonBones/, DRAGON_BONES],
  [/<skeleton/, ARMATURE],
  [/<Game(Project)?File/, "it is the editor's own source file. Publish it as JSON or as .csb."],
  [
    /^\s*</,
    'it is XML or HTML. A CocosBuilder file is not supported, and a server may send a page for a file that it lacks.',
  ],
];

/** The same, by a field at the top of their JSON. */
const FOREIGN_FIELDS: readonly (readonly [string, string])[] = [
  ['armature_data', ARMATURE],
  ['armature', DRAGON_BONES],
  [
    'gameobjects',
    "it is from Studio 1.x's scene editor, which is not supported. Load its UI files instead.",
  ],
  [
    'nodeTree',
    "it is from Studio 1.x's animation editor or a beta of 2.0. Publish it with Studio 2.1 or later.",
  ],
];

/**
 * Reads a scene's bytes, whichever format they are in.
 * @param parseJson Gives their value as JSON. It is called only if they look like JSON.
 */
export function readScene(bytes: Uint8Array, parseJson: () => unknown): SceneData {
  if (bytes.length === 0) throw new AssetError('the file is empty.');
  const start = new TextDecoder().decode(bytes.subarray(0, 256));
  const foreign = FOREIGN_STARTS.find(([pattern]) => !isBinary(bytes) && pattern.test(start));
  if (foreign) throw new AssetError(foreign[1]);
  // Protocol buffers, as Studio 2.0 wrote, start with a short name after its length.
  if (!isBinary(bytes) && bytes.subarray(2, 16).some((byte) => byte > 0 && byte < 9))
    throw new AssetError(OLD_CSB);

  const file = new Fields(isBinary(bytes) ? decodeCsb(bytes) : parseJson(), '');
  if (file.has('Content')) return readScene2(file);
  if (file.has('widgetTree')) return readScene1(file);
  const reason = FOREIGN_FIELDS.find(([field]) => file.has(field))?.[1];
  throw new AssetError(reason ?? 'it is not a Studio scene: it has no Content and no widgetTree.');
}

/** Reads a scene as plain data, and loads none of the files that it names. */
export function parseScene(bytes: Uint8Array): SceneData {
  return readScene(bytes, () => {
    try {
      return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    } catch (cause) {
      throw new AssetError(`it is not JSON in UTF-8 (${(cause as Error).message}).`, '', { cause });
    }
  });
}

/** A FlatBuffer starts with a small offset, whose two high bytes are zero. No text has those. */
function isBinary(bytes: Uint8Array): boolean {
  return bytes[2] === 0 && bytes[3] === 0;
}
