/**
 * What a scene's cameras do to its nodes. copra draws a scene once, so a camera that has moved moves
 * what it shows the other way: the default camera moves the scene, and any other the nodes with its flag.
 */
import * as copra from '../../../index.ts';

export const DEFAULT_FLAG = 1;

interface SceneViews {
  /** From the world to the screen, by a camera's flag. */
  readonly byFlag: Map<number, copra.Mat4>;
}

const masks = new WeakMap<copra.Node, number>();
/** The nodes that were given a mask. Those under them have it too. */
const masked = new Set<WeakRef<copra.Node>>();
const scenes = new WeakMap<copra.Node, SceneViews>();
let hasViews = false;

export function cameraMaskOf(node: copra.Node | null): number {
  return node ? (masks.get(node) ?? cameraMaskOf(node.getParent())) : DEFAULT_FLAG;
}

export function setCameraMask(node: copra.Node, mask: number, withChildren: boolean): void {
  for (const child of node.getChildren()) {
    if (!withChildren) setOwnMask(child, cameraMaskOf(child));
    else forgetMasks(child);
  }
  setOwnMask(node, mask);
}

function setOwnMask(node: copra.Node, mask: number): void {
  if (!masks.has(node)) masked.add(new WeakRef(node));
  masks.set(node, mask);
}

function forgetMasks(node: copra.Node): void {
  if (masks.delete(node)) node.setAdditionalTransform(null);
  for (const child of node.getChildren()) forgetMasks(child);
}

function viewOf(node: copra.Node | null): copra.Mat4 | undefined {
  const views = hasViews && node && scenes.get(node.getScene() ?? node);
  if (!views) return undefined;
  const mask = cameraMaskOf(node);
  for (const [flag, view] of views.byFlag) if (flag & mask) return view;
  return undefined;
}

export function toScreen(node: copra.Node, point: copra.Point): copra.Point {
  return viewOf(node)?.transformPoint(point) ?? point;
}

export function fromScreen(node: copra.Node, point: copra.Point): copra.Point {
  return viewOf(node)?.getInversed().transformPoint(point) ?? point;
}

/** Has the camera with this flag show the scene through `view`. Call it before each frame is drawn. */
export function setView(scene: copra.Node, flag: number, view: copra.Mat4): void {
  const views = scenes.get(scene) ?? { byFlag: new Map() };
  const hasChanged = !view.equals(views.byFlag.get(flag) ?? copra.Mat4.IDENTITY);
  scenes.set(scene, views);
  views.byFlag.set(flag, view);
  hasViews ||= hasChanged;
  if (flag === DEFAULT_FLAG && hasChanged) scene.setAdditionalTransform(view);
  for (const reference of masked) {
    const node = reference.deref();
    if (!node || !masks.has(node)) masked.delete(reference);
    else if (node !== scene && node.getScene() === scene) showThroughOwnView(node);
  }
}

/** Takes away the view that the node has from its parent, and puts its own in place of that. */
function showThroughOwnView(node: copra.Node): void {
  const [own, inherited] = [viewOf(node), viewOf(node.getParent())];
  if (own === inherited && !node.getAdditionalTransform()) return;
  node.setAdditionalTransform(null);
  if (own === inherited) return;
  const { IDENTITY } = copra.Mat4;
  const change = (own ?? IDENTITY).multiply((inherited ?? IDENTITY).getInversed());
  const toWorld = node.getNodeToWorldTransform();
  node.setAdditionalTransform(toWorld.getInversed().multiply(change).multiply(toWorld));
}
