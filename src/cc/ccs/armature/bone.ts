import * as copra from '../../../index.ts';
import { make } from '../../base/class.ts';
import { p, type Rect, rect } from '../../base/geometry.ts';
import { leniently, warnOnce } from '../../lenient/warn.ts';
import { Node } from '../../nodes/node.ts';
import { Sprite } from '../../nodes/sprite.ts';
import { addInnerChild } from '../../nodes/tree.ts';
import type { Armature } from './armature.ts';
import { findPivot } from './data-manager.ts';
import {
  ALPHA,
  BLUE,
  GREEN,
  type Look,
  type Pose,
  RED,
  REST,
  SCALE_X,
  SCALE_Y,
  SKEW_X,
  SKEW_Y,
  X,
  Y,
} from './data.ts';

const DEGREES = 180 / Math.PI;

/** A sprite that is anchored at the pivot which an armature's file gives its picture. */
export class Skin extends Sprite {
  static override createWithSpriteFrameName(name: string): Skin {
    return make(Skin, `#${name}`);
  }

  #name = '';

  override ctor(...args: Parameters<Sprite['ctor']>): void {
    super.ctor(...args);
    if (typeof args[0] === 'string') this.#name = args[0].replace(/^#/, '');
    const pivot = findPivot(this.#name);
    if (pivot) this.setAnchorPoint(pivot);
  }

  getDisplayName(): string {
    return this.#name;
  }
}

export function setTransform(node: copra.Node, pose: Pose): void {
  node.setPosition(pose[X], pose[Y]);
  node.setScale(pose[SCALE_X], pose[SCALE_Y]);
  node.setRotationSkewX(pose[SKEW_X] * DEGREES);
  node.setRotationSkewY(-pose[SKEW_Y] * DEGREES);
}

/** What only the armature and its animation use. */
export const rig = Symbol('rig');

/** The moving parts of a bone. */
export class Rig {
  /** Carries the display. It is placed in the armature's space, since all bones are siblings. */
  readonly holder = new copra.Node();
  readonly displays: { node: copra.Node; name: string; pose: Pose }[] = [];
  parent: Bone | null = null;
  /** Relative to the parent, and to the armature. */
  readonly pose = [...REST];
  readonly #world = [...REST];
  index = -1;
  /** Whether the game has chosen the display, so that keys do not. */
  isForced = false;
  ignoresMovements = false;

  display(): copra.Node | null {
    return this.displays[this.index]?.node ?? null;
  }

  show(index: number): void {
    if (index >= this.displays.length) return warnOnce(`A bone has no display ${index}.`);
    const [before, next] = [this.display(), this.displays[index]?.node];
    this.index = index;
    if (before === next) return;
    if (before) this.holder.removeChild(before, false);
    if (next) this.holder.addChild(next);
    if (next instanceof copra.ParticleSystem) next.resetSystem();
  }

  /** Call it after the parent's. Scales multiply and angles add, axis by axis, as in the editor. */
  place(): void {
    const { pose, holder } = this;
    const world = this.#world;
    const above = this.parent ? this.parent[rig].#world : REST;
    const [x, y] = [pose[X] * above[SCALE_X], pose[Y] * above[SCALE_Y]];
    world[X] = above[X] + x * Math.cos(above[SKEW_Y]) + y * Math.sin(above[SKEW_X]);
    world[Y] = above[Y] + x * Math.sin(above[SKEW_Y]) + y * Math.cos(above[SKEW_X]);
    world[SCALE_X] = pose[SCALE_X] * above[SCALE_X];
    world[SCALE_Y] = pose[SCALE_Y] * above[SCALE_Y];
    world[SKEW_X] = pose[SKEW_X] + above[SKEW_X];
    world[SKEW_Y] = pose[SKEW_Y] + above[SKEW_Y];
    setTransform(holder, world);
    holder.setOpacity(pose[ALPHA]);
    holder.setColor({ r: pose[RED], g: pose[GREEN], b: pose[BLUE] });
  }
}

/** A child of an armature that shows one of its displays. */
export class Bone extends Node {
  readonly [rig] = new Rig();

  override ctor(name = ''): void {
    this.setName(name);
    for (const node of [this, this[rig].holder]) {
      node.setCascadeColorEnabled(true);
      node.setCascadeOpacityEnabled(true);
    }
    addInnerChild(this, this[rig].holder);
  }

  /** A skin lies where the display that it replaces, or else the last, lay. */
  addDisplay(node: copra.Node, index = 0): void {
    const parts = this[rig];
    const { displays, index: shown } = parts;
    const at = index >= 0 && index < displays.length ? index : displays.length;
    const pose = (displays.at(at) ?? displays.at(-1))?.pose ?? REST;
    const isSkin = node instanceof Skin;
    if (isSkin) setTransform(node, pose);
    parts.show(-1);
    node.removeFromParentAndCleanup(false);
    displays[at] = { node, name: isSkin ? node.getDisplayName() : node.getName(), pose };
    parts.show(shown);
  }

  /** @param isForced Keeps the animation from changing it again. */
  changeDisplayWithIndex(index: number, isForced = false): void {
    this[rig].isForced = isForced;
    this[rig].show(index);
  }

  changeDisplayByIndex(index: number, isForced?: boolean): void {
    this.changeDisplayWithIndex(index, isForced);
  }

  changeDisplayWithName(name: string, isForced?: boolean): void {
    const index = this[rig].displays.findIndex((display) => display.name === name);
    if (index >= 0) this.changeDisplayWithIndex(index, isForced);
  }

  getCurrentDisplayIndex(): number {
    return this[rig].index;
  }

  getDisplayRenderNode(): copra.Node | null {
    return this[rig].display();
  }

  /** The bone has its manager's methods itself. */
  getDisplayManager(): this {
    return this;
  }

  /** Of its display, in the armature's space. */
  override getBoundingBox(): Rect & copra.Rect {
    const { holder } = this[rig];
    const display = this[rig].display();
    const { getNodeToParentTransform: matrixOf } = copra.Node.prototype;
    // A skin is boxed in one step, since the box of a turned box is larger.
    const box =
      display instanceof Skin
        ? matrixOf
            .call(display, this)
            .transformRect({ x: 0, y: 0, width: display.width, height: display.height })
        : display && matrixOf.call(holder).transformRect(display.getBoundingBox());
    return rect(box ?? undefined) as Rect & copra.Rect;
  }

  getArmature(): Armature | null {
    return this.getParent() as Armature | null;
  }

  getParentBone(): Bone | null {
    return this[rig].parent;
  }

  getChildArmature(): Armature | null {
    const display = this[rig].display();
    return display && 'getBoneDic' in display ? (display as Armature) : null;
  }

  /** Keeps its display in a movement that has no keys for it. */
  setIgnoreMovementBoneData(ignores: boolean): void {
    this[rig].ignoresMovements = ignores;
  }

  /** Where it is, in the armature's space. */
  getWorldInfo(): copra.Point {
    return p(this[rig].holder.getPosition());
  }
}

export function setLook(bone: Bone, { display, z, blend }: Look): void {
  const parts = bone[rig];
  if (!parts.isForced) parts.show(display);
  bone.setLocalZOrder(z);
  const shown = parts.display();
  if (shown instanceof Skin) leniently(() => shown.setBlendFunc(blend));
}
