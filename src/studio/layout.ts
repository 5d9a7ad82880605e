/** The editor's percent and edge layout. */
import {
  Component,
  type Director,
  EVENT_WINDOW_RESIZED,
  ListView,
  type Node,
  type Rect,
  ScrollView,
} from '../index.ts';
import { ComExtensionData } from './com-extension-data.ts';
import type { AxisLayout } from './format/model.ts';

/** Places and sizes all that a node holds by the editor's rules. Call it after resizing the node. */
export function doLayout(root: Node): void {
  // A scroll view's children are in its inner container, and a page view sizes its pages.
  if (root instanceof ScrollView) root.forceDoLayout();
  for (const child of root.getChildren()) {
    const layout = ComExtensionData.of(child)?.data.layout;
    if (layout && !(root instanceof ListView)) place(child, layout);
    doLayout(child);
  }
}

function place(node: Node, [across, up]: readonly [AxisLayout, AxisLayout]): void {
  const room = node.getParent()!.getContentSize();
  const [width, height] = [lengthOf(across, room.width), lengthOf(up, room.height)];
  // Text and lone pictures keep following their content.
  if ((width ?? height) !== null && ComExtensionData.of(node)!.data.size) {
    const old = node.getContentSize();
    node.setContentSize(width ?? old.width, height ?? old.height);
  }
  const [size, anchor] = [node.getContentSize(), node.getAnchorPoint()];
  node.setPosition(
    positionOf(across, room.width, size.width, anchor.x) ?? node.getPositionX(),
    positionOf(up, room.height, size.height, anchor.y) ?? node.getPositionY(),
  );
}

/** Null if the rule leaves it as it is. */
function lengthOf(rule: AxisLayout, room: number): number | null {
  if (rule.stretches && rule.edge === 'both')
    return Math.max(0, room - rule.startMargin - rule.endMargin);
  return rule.stretches || rule.usesSize ? room * rule.size : null;
}

function positionOf(rule: AxisLayout, room: number, length: number, anchor: number): number | null {
  if (rule.edge === 'end') return room - rule.endMargin - (1 - anchor) * length;
  if (rule.edge === 'start' || rule.stretches) return rule.startMargin + anchor * length;
  return rule.edge === 'both' || rule.usesPosition ? room * rule.position : null;
}

/**
 * Keeps a node over the visible rectangle while it runs.
 * @param director To fit it at once as well.
 */
export function followScreen(node: Node, director?: Director): void {
  const follower = new ScreenFollower();
  node.addComponent(follower);
  if (director) follower.fit(director);
}

class ScreenFollower extends Component {
  #stopListening: (() => void) | null = null;
  #fitted: Rect | null = null;

  /** While the screen stays the same, the game's own moves of the nodes stand. */
  fit(director: Director): void {
    const node = this.getOwner()!;
    const visible = director.getVisibleRect();
    if (this.#fitted?.equals(visible)) return;
    const { x, y, width, height } = (this.#fitted = visible);
    const anchor = node.getAnchorPoint();
    node.setContentSize(width, height);
    node.setPosition(x + anchor.x * width, y + anchor.y * height);
    doLayout(node);
  }

  override needsUpdate(): boolean {
    return false;
  }

  override onEnter(): void {
    const director = this.getOwner()!.getDirector()!;
    const events = director.getEventDispatcher();
    const listener = events.addCustomEventListener(EVENT_WINDOW_RESIZED, () => this.fit(director));
    this.#stopListening = () => events.removeEventListener(listener);
    this.fit(director);
  }

  override onExit(): void {
    this.#stopListening?.();
  }

  override onRemove(): void {
    this.#stopListening?.();
  }
}
