import { checkLimit } from './limits.ts';
import type { FileKind, FileReference } from './model.ts';

/** What a parser gathers and counts on its way through one file. */
export class ParseContext {
  readonly files: FileReference[] = [];
  #nodes = 0;
  #keys = 0;

  /** Null for an empty path. */
  refer<Kind extends FileKind>(
    kind: Kind,
    path: string,
    where: string,
    atlas: string | null = null,
  ): FileReference<Kind> | null {
    if (!path) return null;
    const reference = { kind, path, atlas, where };
    this.files.push(reference);
    return reference;
  }

  /** @returns The node's place, for errors. */
  enterNode(parent: string, name: string, level: number): string {
    const where = (parent && `${parent}/`) + (name || '(unnamed)');
    checkLimit('levels', level, where);
    checkLimit('nodes', ++this.#nodes);
    return where;
  }

  countKeys(count: number): void {
    checkLimit('keys', (this.#keys += count));
  }
}
