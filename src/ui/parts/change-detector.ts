/**
 * Tells whether anything that a result depends on differs from the last time. Show it those values in
 * the same order, between `begin` and `end`. It allocates nothing while they stay the same.
 */
export class ChangeDetector {
  /** Apart from the other values, so that they are stored unboxed. */
  readonly #numbers: number[] = [];
  readonly #things: unknown[] = [];
  #numbersShown = 0;
  #thingsShown = 0;
  #differs = true;

  /** Makes the next `end` report a change. */
  forget(): void {
    this.#differs = true;
  }

  begin(): void {
    this.#numbersShown = this.#thingsShown = 0;
  }

  number(value: number): void {
    const at = this.#numbersShown++;
    if (at < this.#numbers.length && this.#numbers[at] === value) return;
    this.#numbers[at] = value;
    this.#differs = true;
  }

  thing(value: unknown): void {
    const at = this.#thingsShown++;
    if (at < this.#things.length && this.#things[at] === value) return;
    this.#things[at] = value;
    this.#differs = true;
  }

  /** @returns Whether there was a change. */
  end(): boolean {
    const isSame =
      !this.#differs &&
      this.#numbers.length === this.#numbersShown &&
      this.#things.length === this.#thingsShown;
    if (isSame) return false;
    this.#numbers.length = this.#numbersShown;
    this.#things.length = this.#thingsShown;
    this.#differs = false;
    return true;
  }
}
