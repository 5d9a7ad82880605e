import * as copra from '../../../index.ts';
import { make } from '../../base/class.ts';
import { p, type Point, type Rect, rect } from '../../base/geometry.ts';
import { toPoint } from '../../lenient/values.ts';
import { warnOnce } from '../../lenient/warn.ts';
import { Node } from '../../nodes/node.ts';
import { ParticleSystem } from '../../particles/particle-system.ts';
import { ArmatureAnimation } from './animation.ts';
import { Bone, rig, setLook, setTransform, Skin } from './bone.ts';
import { findArmature } from './data-manager.ts';
import type { DisplayData } from './data.ts';

/** Armatures inside one another. It also ends a file whose armature shows itself. */
const DEEPEST = 8;

/** A skeleton of sprites from the animation editor of Studio 1.x. Its position is the skeleton's origin. */
export class Armature extends Node {
  animation = new ArmatureAnimation(this, []);
  /** Each after its parent. */
  #bones: Bone[] = [];
  /** The origin, as fractions of the content size. copra's anchor counts from there. */
  #origin = copra.Vec2.ZERO;
  #depth = 0;

  override ctor(name?: string): void {
    if (name) Armature.prototype.init.call(this, name);
  }

  override init(name?: string): boolean {
    if (!name) return true;
    const data = findArmature(name);
    if (!data) return (warnOnce(`No armature is named "${name}". Add its file first.`), false);
    this.removeAllChildren();
    this.#bones = [];
    this.setName(name);
    this.setCascadeColorEnabled(true);
    this.setCascadeOpacityEnabled(true);
    this.animation = new ArmatureAnimation(this, data.movements);

    const unmade = new Map(data.bones.map((bone) => [bone.name, bone]));
    const addWithParents = (boneName: string): void => {
      const { parent, displays } = unmade.get(boneName) ?? {};
      if (!unmade.delete(boneName)) return;
      addWithParents(parent!);
      const bone = make(Bone, boneName);
      for (const each of displays!)
        bone[rig].displays.push({ ...each, node: this.#displayOf(each) });
      this.addBone(bone, parent);
      const first = data.movements[0]?.tracks.get(boneName);
      if (!first) return;
      Object.assign(bone[rig].pose, first.poses[0].value);
      setLook(bone, first.looks[0].value);
    };
    for (const bone of data.bones) addWithParents(bone.name);
    this.#placeBones();
    this.updateOffsetPoint();
    return true;
  }

  getAnimation(): ArmatureAnimation {
    return this.animation;
  }

  getBone(name: string): Bone | undefined {
    return this.#bones.find((bone) => bone.getName() === name);
  }

  getBoneDic(): Record<string, Bone> {
    return Object.fromEntries(this.#bones.map((bone) => [bone.getName(), bone]));
  }

  addBone(bone: Bone, parentName = ''): void {
    bone[rig].parent = (parentName && this.getBone(parentName)) || null;
    this.#bones.push(bone);
    this.addChild(bone);
  }

  removeBone(bone: Bone): void {
    this.#bones = this.#bones.filter((each) => each !== bone);
    this.removeChild(bone);
  }

  /** Gives it the size of its present pose. */
  updateOffsetPoint(): void {
    const { x, y, width, height } = this.#poseBox();
    this.setContentSize(width, height);
    this.#origin = new copra.Vec2(-x / width || 0, -y / height || 0);
    this.setAnchorPoint(this.#origin);
  }

  override setAnchorPoint(x: number | copra.Point, y?: number): void {
    super.setAnchorPoint(copra.Vec2.from(toPoint(x, y, 'setAnchorPoint')).subtract(this.#origin));
  }

  override getAnchorPoint(): Point & copra.Vec2 {
    return p(this.#origin.add(super.getAnchorPoint())) as Point & copra.Vec2;
  }

  /** Of the present pose. */
  override getBoundingBox(): Rect & copra.Rect {
    const matrix = copra.Node.prototype.getNodeToParentTransform.call(this);
    return rect(matrix.transformRect(this.#poseBox())) as Rect & copra.Rect;
  }

  override onEnter(): void {
    super.onEnter();
    this.scheduleUpdate();
  }

  override update(dt: number): void {
    this.animation.update(dt);
  }

  /** For its animation. */
  [rig](): readonly Bone[] {
    return this.#bones;
  }

  #placeBones(): void {
    for (const bone of this.#bones) bone[rig].place();
  }

  #poseBox(): copra.Rect {
    const boxes = this.#bones
      .filter((bone) => bone[rig].display())
      .map((bone) => copra.Rect.from(bone.getBoundingBox()));
    return boxes.length > 0 ? boxes.reduce((all, box) => all.unionWithRect(box)) : copra.Rect.ZERO;
  }

  #displayOf({ type, name, pose }: DisplayData): copra.Node {
    if (type === 'particles') return make(ParticleSystem, name);
    if (type === 'armature') {
      const inner = make(Armature);
      inner.#depth = this.#depth + 1;
      if (inner.#depth < DEEPEST) inner.init(name);
      return inner;
    }
    const skin = make(Skin, name && `#${name.replace(/(\.[^./]*)?$/, '.png')}`);
    setTransform(skin, pose);
    return skin;
  }
}

/** Here everything batches, so this is a plain parent. */
export class BatchNode extends Node {}
