import { baseName, normalize } from './paths.ts';
import { type AssetSource, nameOf } from './store.ts';

/** The `File` objects among the sources of one load. They may have lost their folders on the way. */
export class GivenFiles extends Map<string, File> {
  readonly #byBaseName = new Map<string, string>();

  constructor(sources: readonly AssetSource[]) {
    super();
    for (const source of sources.filter((source) => source instanceof Blob)) {
      const name = normalize(nameOf(source));
      this.set(name, source);
      this.#byBaseName.set(baseName(name).toLowerCase(), name);
    }
  }

  /** The name of the given file that stands for `path`. */
  match(path: string): string | undefined {
    return this.has(path) ? path : this.#byBaseName.get(baseName(path).toLowerCase());
  }
}
