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

  constructor(reason: string, where = '', options: AssetErrorOptions = {}) {
    const { file = '' } = options;
    const place = [file, where].filter(Boolean).join(', ');
    super(place ? `${place}: ${reason}` : reason, options);
    this.file = file;
    this.where = where;
    this.reason = reason;
  }
}
