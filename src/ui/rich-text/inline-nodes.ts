import { Color3B, type Rgba } from '../../math/color.ts';
import { Node, rowOf } from '../../scene/node.ts';
import { type Pair, putCornerAt } from '../layout/item.ts';
import { cascading } from '../parts/control.ts';

/** The nodes among a rich text's words. Each is in a holder, which tints and hides it without changing it. */
export class InlineNodes {
  readonly #parent: Node;
  readonly #onResize: () => void;
  readonly #holders = new Map<Node, Node>();

  constructor(parent: Node, onResize: () => void) {
    this.#parent = parent;
    this.#onResize = onResize;
  }

  /** Has it hold just these. Those that it holds already keep running. On an error, nothing changes. */
  keep(call: string, nodes: readonly Node[]): void {
    const kept = new Set<Node>();
    for (const node of nodes) {
      checkFree(call, node, kept.has(node) || (!this.holds(node) && !!node.getParent()));
      kept.add(node);
    }
    for (const node of this.#holders.keys())
      if (!kept.has(node) || !this.holds(node)) this.remove(node);
    for (const node of kept) if (!this.#holders.has(node)) this.add(call, node);
  }

  add(call: string, node: Node): void {
    checkFree(call, node, !!node.getParent());
    this.remove(node);
    const holder = cascading(new Node());
    holder.addChild(node);
    rowOf(holder).children!.watcher = rowOf(node).watcher = this.#onResize;
    this.#holders.set(node, holder);
    this.#parent.addChild(holder, 1);
  }

  remove(node: Node): void {
    const holder = this.#holders.get(node);
    this.#holders.delete(node);
    holder?.removeAllChildren();
    holder?.removeFromParent();
  }

  /** False once the game has taken the node away. */
  holds(node: Node): boolean {
    return node.getParent() === this.#holders.get(node);
  }

  /** A node that is hidden, or gone, takes no room. */
  roomOf(node: Node): Pair {
    if (!this.holds(node) || !node.isVisible()) return [0, 0];
    const { width, height } = node.getContentSize();
    return [width * Math.abs(node.scaleX), height * Math.abs(node.scaleY)];
  }

  place(node: Node, corner: Pair, tint: Rgba = Color3B.WHITE): void {
    if (!this.holds(node)) return;
    const holder = this.#holders.get(node)!;
    holder.setPosition(...corner);
    holder.setColor(tint);
    holder.setOpacity(tint.a ?? 255);
    putCornerAt(node, 0, 0);
  }

  reveal(node: Node, isShown: boolean): void {
    this.#holders.get(node)?.setVisible(isShown);
  }
}

function checkFree(call: string, node: Node, isTaken: boolean): void {
  if (isTaken)
    throw new Error(
      `${call}: ${node.getDescription()} has a parent, or is in this text already. A node can be in one place only.`,
    );
}
