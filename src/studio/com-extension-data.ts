import { Component, type Node } from '../index.ts';
import type { NodeData } from './format/model.ts';
import type { StudioScene } from './scene.ts';
import type { ActionTimeline } from './timeline/action-timeline.ts';

const NAME = 'ComExtensionData';

/** What the editor knew of a node. Each node that a `CSLoader` builds has one. */
export class ComExtensionData extends Component {
  /** The file that describes the node. */
  readonly scene: StudioScene;
  readonly data: NodeData;
  /** For the root of a nested scene: its own timeline, which it runs, paused at first. */
  readonly timeline: ActionTimeline | null;
  #customProperty: string;

  static of(node: Node): ComExtensionData | null {
    return node.getComponent(ComExtensionData);
  }

  constructor(scene: StudioScene, data: NodeData, timeline: ActionTimeline | null = null) {
    super();
    super.setName(NAME);
    this.scene = scene;
    this.data = data;
    this.timeline = timeline;
    this.#customProperty = data.customProperty;
  }

  /** What timelines know the node by. */
  getActionTag(): number {
    return this.data.actionTag;
  }

  /** The editor's "user data". */
  getCustomProperty(): string {
    return this.#customProperty;
  }

  setCustomProperty(text: string): void {
    this.#customProperty = text;
  }

  override needsUpdate(): boolean {
    return false;
  }
}
