import type { Rgb } from '../math/color.ts';
import { Vec2 } from '../math/vec2.ts';
import { nonNegative, show } from '../support/checks.ts';
import { initialise } from './lifecycle.ts';
import { Node, rowOf } from './node.ts';
import { forEachRow, type Row } from './row.ts';

/** A node that a pool has made, and how it looked then. */
interface Entry<T> {
  readonly node: T;
  isSpare: boolean;
  readonly look: Look;
}

type Look = ReturnType<typeof lookOf>;

/**
 * Keeps nodes that are done with, to use them again. That pays where a node is costly to build.
 *
 * @example
 * const bullets = new NodePool(() => new Bullet());
 * layer.addChild(bullets.get());
 * bullets.put(bullet); // in place of bullet.removeFromParent()
 */
export class NodePool<T extends Node = Node> {
  readonly #make: () => T;
  readonly #entries = new WeakMap<Node, Entry<T>>();
  readonly #spare: Entry<T>[] = [];

  /** @param make Builds a new node. The pool then calls its `init`, as `create` would. */
  constructor(make: () => T) {
    if (typeof make !== 'function')
      throw new TypeError(`NodePool: expected a function that makes a node, got ${show(make)}.`);
    this.#make = make;
  }

  /**
   * A spare node, or else a new one. A spare one has the rotation, scale, colour, opacity and
   * visibility that it was made with, its body is at rest, and its subtree is updated again.
   */
  get(): T {
    const entry = this.#spare.pop();
    if (!entry) return this.#build().node;
    const { node, look } = entry;
    entry.isSpare = false;
    restoreLook(node, look);
    const body = node.getPhysicsBody();
    body?.setVelocity(Vec2.ZERO);
    body?.setAngularVelocity(0);
    forEachRow(rowOf(node), restartUpdate);
    return node;
  }

  /**
   * Takes a node from its parent, stops its actions and timers, and keeps it for `get`. A node that
   * is spare already is left as it is, since two hits in one frame may each put it back. A node
   * that this pool did not make throws. The pool does not hold the nodes that are out, so one that
   * is never put back is collected.
   */
  put(node: T): void {
    const entry = this.#entries.get(node);
    if (!entry) {
      const given = node instanceof Node ? node.getDescription() : show(node);
      throw new Error(`put: ${given} did not come from this pool. Take nodes with get().`);
    }
    if (entry.isSpare) return;
    entry.isSpare = true;
    try {
      if (node.getParent()) node.removeFromParent();
      else node.cleanup();
    } finally {
      // Not before, or a hook could be handed the node that it is being called for.
      this.#spare.push(entry);
    }
  }

  /** Builds nodes until `count` are spare, so that play need not stop for it. */
  fill(count: number): void {
    nonNegative('fill', 'the count', count);
    while (this.#spare.length < count) {
      const entry = this.#build();
      entry.isSpare = true;
      this.#spare.push(entry);
    }
  }

  /** How many nodes are spare. */
  size(): number {
    return this.#spare.length;
  }

  /** Lets go of the spare nodes. Those in use can still be put back. */
  clear(): void {
    for (const { node } of this.#spare.splice(0)) this.#entries.delete(node);
  }

  #build(): Entry<T> {
    const node = this.#make();
    if (!(node instanceof Node) || this.#entries.has(node))
      throw new TypeError(`NodePool: expected its function to give a new Node, got ${show(node)}.`);
    initialise(rowOf(node));
    const entry = { node, isSpare: false, look: lookOf(node) };
    this.#entries.set(node, entry);
    return entry;
  }
}

function lookOf(node: Node) {
  return {
    rotationX: node.getRotationSkewX(),
    rotationY: node.getRotationSkewY(),
    scaleX: node.getScaleX(),
    scaleY: node.getScaleY(),
    color: node.getColor() as Rgb,
    opacity: node.getOpacity(),
    visible: node.isVisible(),
  };
}

function restoreLook(node: Node, look: Look): void {
  node.setRotation(look.rotationX);
  node.setRotationSkewY(look.rotationY);
  node.setScale(look.scaleX, look.scaleY);
  node.setColor(look.color);
  node.setOpacity(look.opacity);
  node.setVisible(look.visible);
}

function restartUpdate({ extras }: Row): void {
  extras?.schedule?.restartUpdate();
}
