export interface SizeLike {
  readonly width: number;
  readonly height: number;
}

/** Immutable: arithmetic returns a new one. */
export class Size implements SizeLike {
  static readonly ZERO = new Size(0, 0);

  declare readonly width: number;
  declare readonly height: number;

  constructor(width = 0, height = 0) {
    this.width = width;
    this.height = height;
  }

  static from({ width, height }: SizeLike): Size {
    return new Size(width, height);
  }

  add({ width, height }: SizeLike): Size {
    return new Size(this.width + width, this.height + height);
  }

  subtract({ width, height }: SizeLike): Size {
    return new Size(this.width - width, this.height - height);
  }

  scale(factor: number): Size {
    return new Size(this.width * factor, this.height * factor);
  }

  equals({ width, height }: SizeLike): boolean {
    return this.width === width && this.height === height;
  }
}
