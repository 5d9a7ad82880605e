import * as copra from '../../index.ts';
import { findDirector } from '../app/current.ts';
import { shadow } from '../base/class.ts';
import { arrayRemoveObject } from '../base/utilities.ts';
import { toNumber } from '../lenient/values.ts';
import { warnOnce } from '../lenient/warn.ts';
import type { Node } from './node.ts';
import { PlacementMembers } from './placement.ts';
import { native, state, type Stateful, stateOf } from './state.ts';

/** A node's children, parent and names. */
export class TreeMembers extends PlacementMembers {
  /** Plain fields, as games set them to anything and declare them on their classes. */
  declare tag: number;
  declare userData: unknown;
  declare userObject: unknown;

  /** A child that has a parent already is moved. */
  override addChild(
    child: copra.Node,
    z?: number | null,
    tagOrName?: number | string | null,
  ): void {
    if (!(child instanceof copra.Node))
      return warnOnce(`addChild: expected a node, got ${String(child)}.`);
    const formerParent = copra.Node.prototype.getParent.call(child);
    if (formerParent) {
      warnOnce('addChild: the child had a parent already, and has been moved.');
      formerParent.removeChild(child, false);
    }
    if (typeof tagOrName === 'string') child.setName(tagOrName);
    else if (tagOrName !== undefined && tagOrName !== null) child.setTag(tagOrName);
    forgetClaim(child);
    // First, since the child's `onEnter` may read the array.
    this[state]?.children?.push(child);
    this[native].addChild.call(this, child, z === undefined ? z : toNumber(z, 'addChild'));
  }

  /** The same array every time. It follows additions and removals, and is sorted by each frame. */
  override getChildren(): Node[] {
    const own = stateOf(this);
    const children = (own.children ??= []);
    const frame = findDirector()?.getTotalFrames() ?? 0;
    if (own.orderedAt !== frame) {
      own.orderedAt = frame;
      let count = 0;
      for (const child of this[native].getChildren.call(this))
        if (!own.innerChildren?.has(child)) children[count++] = child;
      children.length = count;
    }
    return children as Node[];
  }

  override getChildrenCount(): number {
    const hidden = this[state]?.innerChildren?.size ?? 0;
    return this[native].getChildrenCount.call(this) - hidden;
  }

  override getChildByTag<T extends copra.Node = Node>(tag: number | string): T | null {
    for (const child of this.getChildren()) if (child.getTag() === tag) return child as never;
    // Version 3.0 took a string for a tag.
    return typeof tag === 'string' ? this.getChildByName(tag) : null;
  }

  override getChildByName<T extends copra.Node = Node>(name: string): T | null {
    return name ? (this[native].getChildByName.call(this, name) as T | null) : null;
  }

  override getParent(): Node | null {
    return super.getParent() as Node | null;
  }

  /** It changes what `parent` reads, and not the tree. */
  setParent(parent: copra.Node | null): void {
    stateOf(this).claimedParent = parent;
  }

  override removeFromParent(cleanup: boolean | null = true): void {
    super.getParent()?.removeChild(this, cleanup ?? true);
  }

  override removeChild(child: copra.Node | null, cleanup: boolean | null = true): void {
    if (!(child instanceof copra.Node)) return;
    this[native].removeChild.call(this, child, cleanup ?? true);
    if (child.getParent() === this) return;
    const own = this[state];
    own?.innerChildren?.delete(child);
    if (own?.children) arrayRemoveObject(own.children, child);
    forgetClaim(child);
  }

  override removeAllChildren(cleanup: boolean | null = true): void {
    for (const child of TreeMembers.prototype.getChildren.call(this).slice())
      this[native].removeChild.call(this, child, cleanup ?? true);
    stateOf(this).orderedAt = -1;
    TreeMembers.prototype.getChildren.call(this);
  }

  override removeAllChildrenWithCleanup(cleanup: boolean | null = true): void {
    this.removeAllChildren(cleanup);
  }

  override setLocalZOrder(z: number): void {
    this[native].setLocalZOrder.call(this, toNumber(z, 'setLocalZOrder'));
  }

  setZOrder(z: number): void {
    this.setLocalZOrder(z);
  }

  getZOrder(): number {
    return this.getLocalZOrder();
  }

  /** The old engine drew in the tree's order whatever this was. */
  override setGlobalZOrder(_z: number): void {}

  override reorderChild(child: copra.Node, z: number): void {
    const order = toNumber(z, 'reorderChild');
    if (child?.getParent() === this) this[native].reorderChild.call(this, child, order);
    else child?.setLocalZOrder(order);
  }

  override sortAllChildren(): void {
    super.sortAllChildren();
    if (!this[state]?.children) return;
    this[state].orderedAt = -1;
    this.getChildren();
  }

  override setTag(tag: number): void {
    this.tag = tag;
  }

  override getTag(): number {
    return this.tag;
  }

  override setUserData(data: unknown): void {
    this.userData = data;
  }

  override getUserData(): unknown {
    return this.userData;
  }

  override setUserObject(object: unknown): void {
    this.userObject = object;
  }

  override getUserObject(): never {
    return this.userObject as never;
  }

  override get children(): Node[] {
    return this.getChildren();
  }

  /** Games give their own lists this name. */
  override set children(value: unknown) {
    shadow(this, 'children', value);
  }

  override get parent(): Node | null {
    return (this[state]?.claimedParent as Node | null) ?? this.getParent();
  }

  override set parent(parent: copra.Node | null) {
    this.setParent(parent);
  }

  get zIndex(): number {
    return this.getLocalZOrder();
  }

  set zIndex(z: number) {
    this.setLocalZOrder(z);
  }
}

function forgetClaim(node: copra.Node & Stateful): void {
  if (node[state]) node[state].claimedParent = null;
}

/** Adds a part of the node's own, which the game does not see among its children. */
export function addInnerChild(parent: TreeMembers, child: copra.Node, z = 0): void {
  (stateOf(parent).innerChildren ??= new Set()).add(child);
  copra.Node.prototype.addChild.call(parent, child, z);
}
