import * as spine from '@esotericsoftware/spine-core';
import {
  type AssetSource,
  assets,
  type GLProgramState,
  type LoadOptions,
  type Mat4,
  Node,
  type Point,
  Rect,
  type Renderer,
} from '../index.ts';
import type { Pose } from './draw/pose.ts';
import { Resources } from './draw/resources.ts';
import { createTwoColorShader, setDarkColor } from './draw/two-color.ts';
import { spineAtlas } from './files/atlas.ts';
import { spineSkeleton } from './files/skeleton-file.ts';
import { BoneNode, SlotNode } from './followers.ts';
import { named } from './names.ts';
import { Player } from './player.ts';

export type TrackListener = (entry: spine.TrackEntry) => void;
export type TrackEventListener = (entry: spine.TrackEntry, event: spine.Event) => void;

const MAX_TRACK = 1023;
const MAX_SHARING_RATE = 120;

/**
 * Plays a Spine skeleton. Its origin is the skeleton's, and one unit of the editor is one point.
 *
 * While it plays one animation at full weight, it is posed only when it is drawn, and so costs
 * almost nothing out of view. With a mix, a second track or physics, or once you have asked for the
 * skeleton or a part of it, it is updated in every frame.
 *
 * Physics constraints feel only the skeleton's own motion: call
 * `getSkeleton().physicsTranslate(dx, dy)` as you move the node. A slot with a dark colour is drawn
 * with a shader, which costs a draw call, and the dark colour is left out if the node has a shader
 * of its own.
 *
 * With a store of your own, pass the constructor `store.get(spineSkeleton,
 * name).getData(store.get(spineAtlas,
 * atlasName))`. Without a bundler, map `@esotericsoftware/spine-core` to its `dist/esm/spine-core.mjs`
 * in the import map.
 *
 * A skeleton has at most 4,096 bones, slots and constraints of each kind, 1,000 levels of bones,
 * 65,536 vertices in a mesh or pictures in a sequence, 134,217,728 numbers in its keys, and 1,024
 * tracks.
 */
export class SkeletonAnimation extends Node {
  readonly #player: Player;
  readonly #resources: Resources;
  readonly #listener: spine.AnimationStateListener = {};
  /** What listeners threw. The runtime's queue would stop for good, so they wait until it is done. */
  readonly #faults: unknown[] = [];
  readonly #boneNodes = new Map<spine.Bone, BoneNode>();
  readonly #slotNodes = new Map<spine.Slot, SlotNode>();
  /** By part, for those with a dark colour. */
  readonly #shaders: GLProgramState<'uDark'>[] = [];
  #timeScale = 1;
  #wasInView = true;
  #hasUpdated = false;
  /** An animation was set before the first update, and must not show the setup pose meanwhile. */
  #needsFirstPose = false;

  /**
   * @param skeleton The name of a loaded `.json` or `.skel` file, or a skeleton's data.
   * @param scale Points for each unit of the editor.
   */
  constructor(skeleton: string | spine.SkeletonData, atlas?: string, scale = 1) {
    super();
    const data =
      skeleton instanceof spine.SkeletonData
        ? skeleton
        : assets.get(spineSkeleton, skeleton).getData(assets.get(spineAtlas, atlas!), scale);
    this.#player = new Player(data);
    this.#player.state.addListener(this.#listener);
    this.#resources = Resources.of(data);
    for (const held of [this.#resources, ...this.#resources.textures]) super.holdResource(held);
  }

  /** Loads both files and the atlas's images into `assets`, and checks that they belong together. */
  static async load(skeleton: string, atlas: string, options?: LoadOptions): Promise<void> {
    await assets.load(SkeletonAnimation.files(skeleton, atlas), options);
    // With `onError`, a load resolves without a file that failed.
    const regions = assets.find(spineAtlas, atlas);
    if (regions) assets.find(spineSkeleton, skeleton)?.getData(regions);
  }

  /** What `load` asks for, to load along with other files or in a `LoadingScene`. */
  static files(skeleton: string, atlas: string): AssetSource[] {
    return [
      { name: skeleton, loader: spineSkeleton },
      { name: atlas, loader: spineAtlas },
    ];
  }

  // Tracks

  /** Replaces what a track plays and has queued. Higher tracks are applied over lower ones. */
  setAnimation(track: number, name: string, loop = false): spine.TrackEntry {
    const animation = this.#animation('setAnimation', name);
    return this.#edit('setAnimation', track, (state) =>
      state.setAnimationWith(track, animation, loop),
    );
  }

  /** @param delay Seconds from the start of the one before. At 0 or less, from the end of its loop. */
  addAnimation(track: number, name: string, loop = false, delay = 0): spine.TrackEntry {
    const animation = this.#animation('addAnimation', name);
    return this.#edit('addAnimation', track, (state) =>
      state.addAnimationWith(track, animation, loop, delay),
    );
  }

  /** Fades a track out over `seconds`. */
  setEmptyAnimation(track: number, seconds = 0): spine.TrackEntry {
    return this.#edit('setEmptyAnimation', track, (state) =>
      state.setEmptyAnimation(track, seconds),
    );
  }

  addEmptyAnimation(track: number, seconds = 0, delay = 0): spine.TrackEntry {
    return this.#edit('addEmptyAnimation', track, (state) =>
      state.addEmptyAnimation(track, seconds, delay),
    );
  }

  setEmptyAnimations(seconds = 0): void {
    this.#edit('setEmptyAnimations', 0, (state) => state.setEmptyAnimations(seconds));
  }

  /** Stops a track, and leaves the skeleton as it stands. */
  clearTrack(track = 0): void {
    this.#edit('clearTrack', track, (state) => state.clearTrack(track));
  }

  clearTracks(): void {
    this.#edit('clearTracks', 0, (state) => state.clearTracks());
  }

  /** An entry is reused once its dispose listener has been called, so do not keep it after that. */
  getCurrent(track = 0): spine.TrackEntry | null {
    return this.#player.state.getCurrent(track) ?? null;
  }

  findAnimation(name: string): spine.Animation | null {
    return this.#player.data.findAnimation(name);
  }

  /** How long one animation fades into another. `getState().data.defaultMix` is for the rest. */
  setMix(from: string, to: string, seconds: number): void {
    checkRange('setMix', 'seconds', seconds, Number.MAX_VALUE);
    const { data } = this.#player.state;
    data.setMixWith(this.#animation('setMix', from), this.#animation('setMix', to), seconds);
  }

  /** Replaces the mix times, so that many nodes can share one set. */
  setAnimationStateData(data: spine.AnimationStateData): void {
    this.#player.state.data = data;
  }

  getState(): spine.AnimationState {
    return this.#player.state;
  }

  /** Scales the time of every track, and of physics. */
  setTimeScale(scale: number): void {
    this.#timeScale = checkRange('setTimeScale', 'the scale', scale, Number.MAX_VALUE);
  }

  getTimeScale(): number {
    return this.#timeScale;
  }

  /**
   * Shows the nearest of some poses that are worked out once for all nodes that play the same
   * animation. A mix, a second track or any use of the skeleton's bones and slots is still exact.
   * An animation of more than 1,200 poses is not shared, and a large pose takes a draw call for
   * each node. Poses are sampled once for each skin, so finish building a `Skin` before a crowd
   * wears it.
   * @param rate Poses a second, up to 120. At 0, the default, none are shared.
   */
  setPoseSharing(rate: number): void {
    this.#player.sharingRate = checkRange('setPoseSharing', 'the rate', rate, MAX_SHARING_RATE);
  }

  getPoseSharing(): number {
    return this.#player.sharingRate;
  }

  // Listeners. A second one of a kind replaces the first, and null removes it.

  setStartListener(listener: TrackListener | null): void {
    this.#listener.start = this.#guarded(listener);
  }

  /** Called when another animation starts to replace this one. */
  setInterruptListener(listener: TrackListener | null): void {
    this.#listener.interrupt = this.#guarded(listener);
  }

  /** Called when an entry will not be applied again. */
  setEndListener(listener: TrackListener | null): void {
    this.#listener.end = this.#guarded(listener);
  }

  setDisposeListener(listener: TrackListener | null): void {
    this.#listener.dispose = this.#guarded(listener);
  }

  /** Called at the end of each loop. */
  setCompleteListener(listener: TrackListener | null): void {
    this.#listener.complete = this.#guarded(listener);
  }

  /** Called for each event that is keyed in the editor. */
  setEventListener(listener: TrackEventListener | null): void {
    this.#listener.event = this.#guarded(listener);
  }

  setTrackStartListener(entry: spine.TrackEntry, listener: TrackListener | null): void {
    (entry.listener ??= {}).start = this.#guarded(listener);
  }

  setTrackInterruptListener(entry: spine.TrackEntry, listener: TrackListener | null): void {
    (entry.listener ??= {}).interrupt = this.#guarded(listener);
  }

  setTrackEndListener(entry: spine.TrackEntry, listener: TrackListener | null): void {
    (entry.listener ??= {}).end = this.#guarded(listener);
  }

  setTrackDisposeListener(entry: spine.TrackEntry, listener: TrackListener | null): void {
    (entry.listener ??= {}).dispose = this.#guarded(listener);
  }

  setTrackCompleteListener(entry: spine.TrackEntry, listener: TrackListener | null): void {
    (entry.listener ??= {}).complete = this.#guarded(listener);
  }

  setTrackEventListener(entry: spine.TrackEntry, listener: TrackEventListener | null): void {
    (entry.listener ??= {}).event = this.#guarded(listener);
  }

  /** Called once the tracks are applied, and before the bones are placed: the time to aim one. */
  setPreUpdateWorldTransformsListener(listener: ((node: this) => void) | null): void {
    this.#player.expose();
    this.#player.beforeBones = this.#guarded(listener && (() => listener(this)));
  }

  setPostUpdateWorldTransformsListener(listener: ((node: this) => void) | null): void {
    this.#player.expose();
    this.#player.afterBones = this.#guarded(listener && (() => listener(this)));
  }

  // The skeleton

  getSkeleton(): spine.Skeleton {
    return this.#player.expose();
  }

  /** What all nodes of this skeleton share: its animations, skins and setup pose. */
  getSkeletonData(): spine.SkeletonData {
    return this.#player.data;
  }

  findBone(name: string): spine.Bone | null {
    return this.#player.expose().findBone(name);
  }

  findSlot(name: string): spine.Slot | null {
    return this.#player.expose().findSlot(name);
  }

  /** Slots keep what the old skin has and the new one lacks, until `setSlotsToSetupPose`. */
  setSkin(skin: string | spine.Skin | null): void {
    const { skins } = this.#player.data;
    this.#player.setSkin(typeof skin === 'string' ? named('setSkin', 'skin', skins, skin) : skin);
  }

  /** Looks in the present skin, then in the default one. */
  getAttachment(slot: string, name: string): spine.Attachment | null {
    return this.#player.expose().getAttachment(this.#slot('getAttachment', slot).data.index, name);
  }

  /** @param name Null empties the slot. An animation that keys the slot will change it again. */
  setAttachment(slot: string, name: string | null): void {
    const target = this.#slot('setAttachment', slot);
    const attachment = name ? this.#player.expose().getAttachment(target.data.index, name) : null;
    if (name && !attachment) {
      throw new Error(
        `setAttachment: the skin has no attachment "${name}" for the slot "${slot}".`,
      );
    }
    target.setAttachment(attachment);
  }

  setToSetupPose(): void {
    this.#player.change((skeleton) => skeleton.setToSetupPose());
  }

  setBonesToSetupPose(): void {
    this.#player.change((skeleton) => skeleton.setBonesToSetupPose());
  }

  setSlotsToSetupPose(): void {
    this.#player.change((skeleton) => skeleton.setSlotsToSetupPose());
  }

  /** Places the bones again after a change by hand, without waiting for the next update. */
  updateWorldTransform(): void {
    this.#player.expose().updateWorldTransform(spine.Physics.pose);
    this.#moveFollowers();
  }

  /** A child that moves with a bone. Add to it what the bone should carry. */
  getBoneNode(name: string): Node {
    const { index } = named('getBoneNode', 'bone', this.#player.data.bones, name);
    return this.#follower(this.#boneNodes, this.#player.expose().bones[index], BoneNode);
  }

  /**
   * A child that moves and fades with a slot, and is drawn just after the slot's attachment.
   * Spine's clipping attachments do not cut it.
   */
  getSlotNode(name: string): Node {
    return this.#follower(this.#slotNodes, this.#slot('getSlotNode', name), SlotNode);
  }

  /** The upright box around what the present pose draws, in the parent's space. */
  override getBoundingBox(): Rect {
    return this.getNodeToParentTransform().transformRect(this.#getPose().bounds);
  }

  /** Goes by the box around the present pose, so that `on('tap')` works. */
  override hitTest(location: Point): boolean {
    return super.hitTest(location, Rect.from(this.#getPose().bounds));
  }

  override onEnter(): void {
    super.onEnter();
    this.scheduleUpdate();
  }

  override update(dt: number): void {
    super.update(dt);
    this.#hasUpdated = true;
    this.#advance(dt * this.#timeScale);
  }

  override draw(renderer: Renderer, transform: Mat4): void {
    this.#takeFirstPose();
    const reach = this.#wasInView ? null : this.#player.getReach();
    if (reach && !renderer.isInView(transform, reach)) return;
    const pose = this.#getPose();
    this.#wasInView = renderer.isInView(transform, pose.bounds);
    const shown = this.#wasInView ? pose.count : 0;
    let next = 0;
    if (this.#slotNodes.size > 0) {
      const { drawOrder } = this.#player.expose();
      for (let order = 0; order < drawOrder.length; order++) {
        const node = this.#slotNodes.get(drawOrder[order]);
        if (node?.getParent() !== this) continue;
        for (; next < shown && pose.parts[next].order <= order; next++) {
          this.#drawPart(renderer, transform, pose, next);
        }
        node.visitInTurn(renderer, transform);
      }
    }
    for (; next < shown; next++) this.#drawPart(renderer, transform, pose, next);
  }

  #drawPart(renderer: Renderer, transform: Mat4, pose: Pose, index: number): void {
    const { mesh, blend, dark } = pose.parts[index];
    if (pose.isShared) this.#resources.keep(mesh);
    if (dark === 0 || this.getShaderProgram())
      return renderer.drawTriangles(mesh, transform, blend);
    const shader = (this.#shaders[index] ??= createTwoColorShader());
    setDarkColor(shader, dark, this.getDisplayedColor());
    renderer.drawTriangles(mesh, transform, blend, shader);
  }

  #getPose(): Pose {
    this.#takeFirstPose();
    return this.#player.getPose(this.#slotNodes.size > 0 ? this.#slotNodes : undefined);
  }

  #advance(seconds: number): void {
    this.#needsFirstPose = false;
    this.#player.advance(seconds);
    this.#moveFollowers();
    this.#throwFault();
  }

  #takeFirstPose(): void {
    if (this.#needsFirstPose) this.#advance(0);
  }

  #moveFollowers(): void {
    if (this.#boneNodes.size + this.#slotNodes.size === 0) return;
    for (const node of this.#boneNodes.values()) node.follow();
    for (const node of this.#slotNodes.values()) node.follow();
  }

  #follower<Key, T extends BoneNode>(nodes: Map<Key, T>, key: Key, Class: new (key: Key) => T): T {
    const node = nodes.get(key) ?? new Class(key);
    nodes.set(key, node);
    node.follow();
    if (!node.getParent()) this.addChild(node);
    return node;
  }

  #animation(call: string, name: string): spine.Animation {
    return named(call, 'animation', this.#player.data.animations, name);
  }

  #slot(call: string, name: string): spine.Slot {
    return this.#player.expose().slots[named(call, 'slot', this.#player.data.slots, name).index];
  }

  #edit<T>(call: string, track: number, change: (state: spine.AnimationState) => T): T {
    if (!Number.isInteger(track) || track < 0 || track > MAX_TRACK) {
      throw new RangeError(
        `${call}: a track is a whole number from 0 to ${MAX_TRACK}, not ${track}.`,
      );
    }
    this.#needsFirstPose = !this.#hasUpdated;
    const result = change(this.#player.state);
    this.#throwFault();
    return result;
  }

  #guarded<Arguments extends unknown[]>(
    listener: ((...args: Arguments) => void) | null,
  ): ((...args: Arguments) => void) | undefined {
    if (!listener) return undefined;
    return (...args) => {
      try {
        listener(...args);
      } catch (error) {
        this.#faults.push(error);
      }
    };
  }

  /** Not from a call that a listener made, which would take the blame. */
  #throwFault(): void {
    if (this.#faults.length === 0 || this.#player.state.queue.drainDisabled) return;
    const faults = this.#faults.splice(0);
    throw faults.length === 1 ? faults[0] : new AggregateError(faults, 'Several listeners threw.');
  }
}

function checkRange(call: string, what: string, value: number, most: number): number {
  if (value >= 0 && value <= most) return value;
  const range = most === Number.MAX_VALUE ? '0 or more' : `from 0 to ${most}`;
  throw new RangeError(`${call}: ${what} must be ${range}, and is ${value}.`);
}
