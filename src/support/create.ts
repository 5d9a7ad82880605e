/** The base of classes that offer Cocos's `X.create(…)` beside `new X(…)`. */
// oxlint-disable-next-line typescript/no-extraneous-class
export class Creatable {
  static create<T, Arguments extends unknown[]>(
    this: new (...args: Arguments) => T,
    ...args: Arguments
  ): T {
    return new this(...args);
  }
}
