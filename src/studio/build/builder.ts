import { AssetError, ListView, Node, Widget } from '../../index.ts';
import { ComExtensionData } from '../com-extension-data.ts';
import { isFlippable, mirrorOf } from '../flips.ts';
import type { NodeData, NodeType } from '../format/model.ts';
import { doLayout } from '../layout.ts';
import type { StudioScene } from '../scene.ts';
import { ActionTimeline } from '../timeline/action-timeline.ts';
import { type Makers, NODE_MAKERS, type Site } from './nodes.ts';
import { placeChild } from './placement.ts';
import { WIDGET_MAKERS } from './widgets.ts';

/**
 * The game's classes, by a type of node such as `Button`, or by a custom class's name in the editor.
 * Each extends the class that it stands in for, and is given that class's arguments.
 */
export type NodeClasses = Readonly<Record<string, new (...args: never[]) => Node>>;

export interface BuildOptions {
  classes?: NodeClasses;
  /**
   * Has a method for each callback that the editor names. It is given the arguments of the widget's
   * listener. One that is not here is looked for on the widget, the scene's root, and the roots of
   * the scenes around that.
   */
  handlers?: object;
}

const MAKERS: Makers<NodeType> = { ...NODE_MAKERS, ...WIDGET_MAKERS };

function make<Type extends NodeType>(data: NodeData<Type>, site: Site): Node {
  return MAKERS[data.type](data, site);
}

/** Builds one copy of a scene. */
export class Builder {
  readonly #scene: StudioScene;
  readonly #options: BuildOptions;
  /** The builder of the scene that this one is nested in. */
  readonly #outer: Builder | null;
  #root: Node | null = null;

  constructor(scene: StudioScene, options: BuildOptions, outer: Builder | null = null) {
    this.#scene = scene;
    this.#options = options;
    this.#outer = outer;
  }

  build(): Node {
    const { root, format } = this.#scene.data;
    const node = this.#buildTree(root);
    // In later files the saved places stand until the game asks for a layout.
    if (format === 1) doLayout(node);
    return node;
  }

  #buildTree(data: NodeData): Node {
    const node = this.#buildNode(data);
    this.#root ??= node;
    for (const childData of data.children) {
      const child = this.#buildTree(childData);
      if (node instanceof ListView) node.pushBackCustomItem(child);
      else node.addChild(child);
      placeChild(child, childData, data);
    }
    return node;
  }

  #buildNode(data: NodeData): Node {
    const scene = this.#scene;
    const [node, timeline] = (data.type === 'ProjectNode' && this.#buildNested(data)) || [
      make(data, { scene, make: (Base, ...args) => this.#make(data, Base, args) }),
    ];
    applyCommon(node, data);
    if (node instanceof Widget) this.#connect(node, data);
    node.addComponent(new ComExtensionData(scene, data, timeline));
    return node;
  }

  /** The nested scene's root stands in the outer scene, as the node that names it. */
  #buildNested({ file, tag, speed }: NodeData<'ProjectNode'>): [Node, ActionTimeline] | null {
    const scene = this.#scene.fileOf(file);
    if (!scene) return null;
    const node = new Builder(scene, this.#options, this).build();
    node.removeComponent(ComExtensionData);
    const timeline = new ActionTimeline(scene);
    timeline.setTag(tag);
    timeline.setTimeSpeed(speed);
    timeline.gotoFrameAndPause(0);
    node.runAction(timeline);
    return [node, timeline];
  }

  #make<T extends Node, Args extends unknown[]>(
    { type, customClass, where }: NodeData,
    Base: new (...args: Args) => T,
    args: Args,
  ): T {
    const { classes = {} } = this.#options;
    const name = [customClass, type].find((each) => Object.hasOwn(classes, each));
    if (name === undefined) return new Base(...args);
    const node: unknown = Reflect.construct(classes[name], args);
    // Nothing is asked of a map but to be a node.
    if (node instanceof (type === 'GameMap' ? Node : Base)) return node as T;
    const reason = `the class for "${name}" must extend the one that a ${type} is built as.`;
    throw new AssetError(reason, where, { file: this.#scene.name });
  }

  #connect(widget: Widget, { callback }: NodeData): void {
    if (!callback) return;
    const call = (...args: unknown[]): unknown => this.#call(callback.name, widget, args);
    if (callback.type === 'Click') widget.addClickEventListener(call);
    else if (callback.type === 'Touch') widget.addTouchEventListener(call);
    else (widget as { addEventListener?(listener: unknown): void }).addEventListener?.(call);
  }

  /** Asks the handlers, the widget, this scene's root, and then the roots of the scenes around it. */
  #call(name: string, widget: Widget, args: unknown[]): unknown {
    for (const owner of [this.#options.handlers, widget, this.#root]) {
      // A name such as `onExit` or `constructor` must not reach the engine's own method.
      const builtIn = owner instanceof Node ? Widget.prototype : Object.prototype;
      const method: unknown = owner && !(name in builtIn) && Reflect.get(owner, name);
      if (typeof method === 'function') return method.apply(owner, args);
    }
    return this.#outer && this.#outer.#call(name, widget, args);
  }
}

/** Gives a node what all types have. */
function applyCommon(node: Node, data: NodeData): void {
  const mirror = mirrorOf(node, data);
  node.setName(data.name);
  node.setTag(data.tag);
  if (data.size) node.setContentSize(data.size);
  if (data.anchor) node.setAnchorPoint(data.anchor);
  node.setPosition(data.position);
  node.setScaleX(data.scale.x * mirror.x);
  node.setScaleY(data.scale.y * mirror.y);
  node.setRotationSkewX(data.rotation.x);
  node.setRotationSkewY(data.rotation.y);
  node.setLocalZOrder(data.zOrder);
  node.setVisible(data.visible);
  node.setCascadeColorEnabled(data.cascades);
  node.setCascadeOpacityEnabled(data.cascades);
  node.setOpacity(data.opacity);
  node.setColor(data.color);
  if (isFlippable(node)) {
    node.setFlippedX(data.flipX);
    node.setFlippedY(data.flipY);
  }
  if (!(node instanceof Widget)) return;
  node.setEnabled(data.enabled);
  node.setTouchEnabled(data.touchEnabled);
  if (!data.touchEnabled) node.setFocusEnabled(false);
}
