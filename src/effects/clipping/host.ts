import { ENTERED, FINISH_PASSED, OPEN } from '../../scene/life.ts';
import {
  beginRemoval,
  cleanup,
  endRemoval,
  enter,
  exit,
  finishEntering,
} from '../../scene/lifecycle.ts';
import type { Row } from '../../scene/row.ts';
import { holdFault } from '../../support/faults.ts';

/** For each node that is bound as a guest. */
const hostsOf = new WeakMap<Row, Set<Host>>();

/**
 * Runs a node that has no parent for as long as its own node runs, as a stencil must. Hosts can
 * share a guest. Any hook of the guest may change anything, so each step looks at things anew.
 */
export class Host {
  /** A node with a parent, or a running scene, is left to whatever runs it. */
  wanted: Row | null = null;
  readonly #row: Row;
  #guest: Row | null = null;
  /** Set while it waits for the wanted node to be free. Nothing tells it, so it looks in each frame. */
  #stopWaiting: (() => void) | null = null;

  /** Has every host let go of a node, so that it can be given a parent. */
  static release(guest: Row): void {
    for (const host of [...(hostsOf.get(guest) ?? [])]) {
      host.#dismiss();
      host.#waitIfAlone();
    }
  }

  constructor(row: Row) {
    this.#row = row;
  }

  /** Gives the guest the hooks that it is owed. */
  settle(): void {
    const row = this.#row;
    while (this.#guest && !this.#suits(this.#guest)) this.#dismiss();
    if (!this.#guest && this.wanted && this.#suits(this.wanted)) this.#admit(this.wanted);
    if (this.#guest) enter(this.#guest);
    if (this.#guest && row.life & FINISH_PASSED) finishEntering(this.#guest);
    this.#waitIfAlone();
  }

  cleanUpGuest(): void {
    const { wanted } = this;
    if (wanted && !wanted.parent && !wanted.stage) cleanup(wanted);
  }

  get #isOpen(): boolean {
    return (this.#row.life & (ENTERED | OPEN)) === (ENTERED | OPEN);
  }

  #waitIfAlone(): void {
    if (this.wanted && !this.#guest && this.#isOpen) {
      this.#stopWaiting ??= this.#row.stage!.director.on('beforeUpdate', this.#lookAgain);
    } else {
      this.#stopWaiting?.();
      this.#stopWaiting = null;
    }
  }

  readonly #lookAgain = (): void => {
    if (!this.wanted?.parent) this.settle();
  };

  #dismiss(): void {
    const guest = this.#guest;
    if (!guest) return;
    const hosts = hostsOf.get(guest)!;
    this.#guest = null;
    hosts.delete(this);
    if (hosts.size > 0) return;
    beginRemoval();
    exit(guest);
    // Its own hooks may have found it a new host, and even lost that again.
    if (hosts.size === 0 && hostsOf.get(guest) === hosts) {
      hostsOf.delete(guest);
      guest.stage!.unbind(guest);
    }
    endRemoval();
    for (const host of hosts) host.settle();
  }

  #suits(guest: Row): boolean {
    if (guest !== this.wanted || !this.#isOpen) return false;
    return hostsOf.has(guest) ? guest.stage === this.#row.stage : !guest.parent && !guest.stage;
  }

  #admit(guest: Row): void {
    const stage = this.#row.stage!;
    if (!hostsOf.has(guest)) {
      try {
        stage.checkRoom(guest);
      } catch (error) {
        return holdFault(error);
      }
      stage.bind(guest);
      hostsOf.set(guest, new Set());
    }
    hostsOf.get(guest)!.add(this);
    this.#guest = guest;
  }
}
