import { baseName, normalize } from './paths.ts';
import type { RequestedFile } from './store.ts';

/** The `File` objects among the sources of one load. They may have lost their folders on the way. */
export class GivenFiles extends Map<string, File> {
  readonly #byBaseName = new Map<string, string>();

  constructor(wanted: readonly RequestedFile[]) {
    super();
    for (const { source, name: path } of wanted) {
      if (!(source instanceof Blob)) continue;
      const name = normalize(path);
      this.set(name, source);
      this.#byBaseName.set(baseName(name).toLowerCase(), name);
    }
  }

  /** The name of the given file that stands for `path`. */
  match(path: string): string | undefined {
    return this.has(path) ? path : this.#byBaseName.get(baseName(path).toLowerCase());
  }
}
