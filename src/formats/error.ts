export interface AssetErrorOptions extends ErrorOptions {
  file?: string;
}

/** A file is missing, broken or beyond a limit. Reads `ships.plist, line 12: the reason`. */
export class AssetError extends Error {
  override readonly name = 'AssetError';
  /** Empty when a parser was given bytes without a name. */
  readonly file: string;
  /** A line or a field. Empty when the fault is the whole file's. */
  readonly where: string;
  readonly reason: string;

  /** By name, since a store must also report that the code with this class in it did not arrive. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== AssetError) return super[Symbol.hasInstance](value);
    return value instanceof Error && value.name === 'AssetError';
  }

  constructor(reason: string, where = '', options: AssetErrorOptions = {}) {
    const { file = '' } = options;
    const place = [file, where].filter(Boolean).join(', ');
    super(place ? `${place}: ${reason}` : reason, options);
    this.file = file;
    this.where = where;
    this.reason = reason;
  }
}

/** The file is absent or in a format that is not read. It is not broken, so another may stand in. */
export class UnavailableError extends AssetError {}

/** The same fault, of another file or in other words. */
export function restated(error: AssetError, file: string, reason = error.reason): AssetError {
  const Class = error.constructor as typeof AssetError;
  return new Class(reason, error.where, { file, cause: error.cause });
}

/** The `where` of a place in a text. */
export function lineAt(text: string, index: number): string {
  let line = 1;
  for (let at = 0; (at = text.indexOf('\n', at) + 1) > 0 && at <= index;) line++;
  return `line ${line}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs a job. Whatever it throws, but for a cancellation, becomes an AssetError that names a file. */
export async function inFile<T>(file: string, job: () => T | Promise<T>): Promise<T> {
  try {
    return await job();
  } catch (error) {
    if (error instanceof AssetError) throw error.file ? error : restated(error, file);
    if (error instanceof DOMException && error.name === 'AbortError') throw error;
    throw new AssetError(`it could not be loaded (${messageOf(error)}).`, '', {
      file,
      cause: error,
    });
  }
}

export function unsupportedTexture(format: string): AssetError {
  return new UnavailableError(
    `${format} textures are not supported. Export it as PNG, or as PVR with RGBA8888 pixels.`,
  );
}
