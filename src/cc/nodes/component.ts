import * as copra from '../../index.ts';

/** A piece of behaviour that a node carries. */
export class Component extends copra.Component {
  ctor(..._args: unknown[]): void {}

  override init(): boolean {
    return true;
  }

  /** One that joins a running node enters at once. */
  override onAdd(): void {
    if (this.getOwner()!.isRunning()) this.onEnter();
  }
}
