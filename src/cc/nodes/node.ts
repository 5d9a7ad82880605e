import * as copra from '../../index.ts';
import { adaptMember, assignInstanceId, defineProperties, withSuper } from '../base/class.ts';
import { countAs } from '../base/kinship.ts';
import { unsupported } from '../lenient/warn.ts';
import { native, nativeShader, state, stateOf } from './state.ts';
import { WorkMembers } from './work.ts';

type Method = (this: unknown, ...args: unknown[]) => unknown;

/** All that every node of this layer has. It is never constructed: see `nodeClass`. */
export class NodeMembers extends WorkMembers {
  static {
    Object.assign(this.prototype, { tag: -1, userData: null, userObject: null });
    defineProperties(this, {
      skewX: 'SkewX',
      skewY: 'SkewY',
      rotationX: 'RotationX',
      rotationY: 'RotationY',
      vertexZ: 'VertexZ',
      childrenCount: 'ChildrenCount',
      running: 'Running',
      ignoreAnchor: 'IgnoreAnchorPointForPosition',
      actionManager: 'ActionManager',
      scheduler: 'Scheduler',
      shaderProgram: 'ShaderProgram',
      opacityModifyRGB: 'OpacityModifyRGB',
      cascadeOpacity: 'CascadeOpacityEnabled',
      cascadeColor: 'CascadeColorEnabled',
      // Private in the old engine, and read by games all the same.
      _contentSize: 'ContentSize',
      _position: 'Position',
      _children: 'Children',
      _parent: 'Parent',
      _localZOrder: 'LocalZOrder',
      _visible: 'Visible',
      _running: 'Running',
      _anchorPoint: 'AnchorPoint',
      _scaleX: 'ScaleX',
      _scaleY: 'ScaleY',
      _rotationX: 'RotationX',
      _rotationY: 'RotationY',
    });
  }

  declare skewX: number;
  declare skewY: number;
  declare rotationX: number;
  declare rotationY: number;
  declare vertexZ: number;
  declare readonly childrenCount: number;
  declare readonly running: boolean;
  declare ignoreAnchor: boolean;
  declare cascadeOpacity: boolean;
  declare cascadeColor: boolean;

  ctor(..._args: unknown[]): void {}

  /** Only the game calls this. */
  override init(..._args: unknown[]): boolean {
    return true;
  }

  /** Sets several properties. */
  attr(properties: Partial<this> & Record<string, unknown>): void {
    for (const key in properties) this[key as keyof this] = properties[key] as never;
  }

  /** Takes a `cc.GLProgram`, a `cc.GLProgramState`, or a shader of copra's. */
  override setShaderProgram(shader: object | null): void {
    stateOf(this).shader = shader;
    const own = shader && nativeShader in shader ? shader[nativeShader] : shader;
    super.setShaderProgram((own as copra.Shader | undefined) ?? null);
  }

  override getShaderProgram(): copra.Shader | null {
    return (this[state]?.shader as copra.Shader | undefined) ?? null;
  }

  setGLProgramState(programState: object | null): void {
    this.setShaderProgram(programState);
  }

  getGLProgramState(): object | null {
    return this.getShaderProgram();
  }

  // The native builds counted references.
  retain(): void {}
  release(): void {}

  /** Games set flags on the old renderer's record of a node. Nothing reads this one. */
  get _renderCmd(): object {
    unsupported('_renderCmd');
    return { _labelContext: {}, setDirtyFlag() {}, transform() {} };
  }

  get __instanceId(): number {
    return assignInstanceId(this);
  }

  /** copra calls these two with arguments of its own, which a game's override knows nothing of. */
  [adaptMember](name: string, member: Method): Method | undefined {
    const parent = this as unknown as Record<string, Method>;
    if (name === 'draw') {
      // Since 3.1 the old engine has not called it, and games use the name for their own ends.
      const own = withSuper(member, {}, name);
      return function (...args) {
        return (args[1] instanceof copra.Mat4 ? parent.draw : own).apply(this, args);
      };
    }
    if (name !== 'visit') return undefined;
    return function (...args) {
      return withSuper(member, { visit: () => parent.visit.apply(this, args) }, name).call(this);
    };
  }
}

type NativeClass<T = copra.Node> = new (...args: never[]) => T;

/** Copies the members of a class and of its ancestors, as far as the class of copra's that it extends. */
export function copyMembers(from: object, nativePrototype: object, to: object): void {
  if (from === nativePrototype) return;
  copyMembers(Object.getPrototypeOf(from), nativePrototype, to);
  const { constructor: _, ...members } = Object.getOwnPropertyDescriptors(from);
  Object.defineProperties(to, members);
}

function withNodeMembers(Native: NativeClass): NativeClass<NodeMembers> {
  class Lenient extends Native {
    [state] = null;

    constructor(...args: never[]) {
      super(...args);
      this.skipInit();
    }
  }
  copyMembers(NodeMembers.prototype, copra.Node.prototype, Lenient.prototype);
  Object.defineProperty(Lenient.prototype, native, { value: Native.prototype });
  Object.defineProperty(Lenient, 'name', { value: Native.name });
  return Lenient as unknown as NativeClass<NodeMembers>;
}

export class Node extends withNodeMembers(copra.Node) {}

/**
 * The base for a class of this layer: one of copra's, with the members of `cc.Node` on top.
 * @typeParam Kept The members of the native class that stay as they are, for the types. Call one that
 * you replace as `copra.Label.prototype.setString.call(this, text)`.
 * @example class Thing extends nodeClass<Pick<copra.Label, 'getString'>>(copra.Label) { ctor() {} }
 */
export function nodeClass<Kept = unknown>(
  Native: NativeClass<copra.Node & NoInfer<Kept>>,
): new (...args: unknown[]) => NodeMembers & Kept {
  const Lenient = withNodeMembers(Native);
  countAs(Lenient, Node);
  return Lenient as new () => NodeMembers & Kept;
}

const adopters = new WeakMap<object, NativeClass>();

/**
 * Turns a node that copra has made into one of this layer, in place.
 * @param Type Its class from now on, which may have no fields. By default it only gains `cc.Node`'s members.
 */
export function adopt<T extends NodeMembers = Node>(node: copra.Node, Type?: NativeClass<T>): T {
  if (state in node) return node as T;
  const Native = node.constructor as NativeClass;
  if (!Type && !adopters.has(Native)) adopters.set(Native, nodeClass(Native));
  const tag = node.getTag();
  node['skipInit']();
  Object.setPrototypeOf(node, (Type ?? adopters.get(Native)!).prototype);
  return Object.assign(node, { [state]: null, tag }) as T;
}
