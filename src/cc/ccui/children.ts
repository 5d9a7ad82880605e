import * as copra from '../../index.ts';
import { stateOf } from '../nodes/state.ts';
import { addInnerChild } from '../nodes/tree.ts';
import { settings } from './settings.ts';
import { TouchMembers } from './touches.ts';

/** The other kinds of children that a widget has. */
export class ChildMembers extends TouchMembers {
  // Protected children are drawn, and `getChildren` leaves them out.

  addProtectedChild(child: copra.Node, z = child.getLocalZOrder(), tag = child.getTag()): void {
    child.setTag(tag);
    addInnerChild(this, child, z);
  }

  getProtectedChildByTag(tag: number): copra.Node | null {
    return [...(stateOf(this).innerChildren ?? [])].find((child) => child.getTag() === tag) ?? null;
  }

  removeProtectedChild(child: copra.Node | null, cleanup = true): void {
    if (child && stateOf(this).innerChildren?.delete(child))
      copra.Node.prototype.removeChild.call(this, child, cleanup);
  }

  removeProtectedChildByTag(tag: number, cleanup?: boolean): void {
    this.removeProtectedChild(this.getProtectedChildByTag(tag), cleanup);
  }

  removeAllProtectedChildren(cleanup?: boolean): void {
    for (const child of stateOf(this).innerChildren ?? [])
      this.removeProtectedChild(child, cleanup);
  }

  // Version 3.0 kept nodes apart from widgets.

  addNode(node: copra.Node, z?: number, tag?: number): void {
    this.addChild(node, z, tag);
  }

  getNodes(): copra.Node[] {
    return this.getChildren().filter((child) => !(settings in child));
  }

  getNodeByTag(tag: number): copra.Node | null {
    return this.getNodes().find((node) => node.getTag() === tag) ?? null;
  }

  removeNode(node: copra.Node | null, cleanup?: boolean): void {
    this.removeChild(node, cleanup);
  }

  removeNodeByTag(tag: number, cleanup?: boolean): void {
    this.removeChild(this.getNodeByTag(tag), cleanup);
  }

  removeAllNodes(): void {
    for (const node of this.getNodes()) this.removeChild(node);
  }
}
