import type { Node } from '../../index.ts';
import { ComExtensionData } from '../com-extension-data.ts';
import type { InnerAction, Key, KeyValues, TrackData } from '../format/model.ts';
import type { StudioScene } from '../scene.ts';
import { SETTERS, type Setter } from './setters.ts';
import { Track } from './track.ts';

export interface EventTrack {
  readonly node: Node;
  readonly keys: readonly Key<string>[];
}

/** Tracks, joined to the nodes that they move. */
export interface Binding {
  readonly tracks: readonly Pick<Track<unknown>, 'show' | 'forget'>[];
  readonly events: readonly EventTrack[];
}

/** A node and all that it holds, by action tag. Where two share a tag, the scene's own node wins. */
export function nodesByTag(root: Node, scene: StudioScene): Map<number, Node> {
  const nodes = new Map<number, Node>();
  const visit = (node: Node): void => {
    const known = ComExtensionData.of(node);
    if (known && (known.scene.name === scene.name || !nodes.has(known.data.actionTag)))
      nodes.set(known.data.actionTag, node);
    for (const child of node.getChildren()) visit(child);
  };
  visit(root);
  return nodes;
}

export function bind(
  data: readonly TrackData[],
  nodes: ReadonlyMap<number, Node>,
  scene: StudioScene,
): Binding {
  const binding = { tracks: [] as Binding['tracks'][number][], events: [] as EventTrack[] };
  for (const track of data) {
    const node = nodes.get(track.actionTag);
    if (!node) continue;
    if (track.property === 'event') binding.events.push({ node, keys: track.keys });
    else if (track.property === 'inner')
      binding.tracks.push(new Track(track.keys, innerSetter(node, scene)));
    else binding.tracks.push(trackOf(track, node, scene));
  }
  return binding;
}

function trackOf<P extends keyof typeof SETTERS>(
  track: TrackData<P>,
  node: Node,
  scene: StudioScene,
): Track<KeyValues[P]> {
  return new Track(track.keys, SETTERS[track.property](node, scene));
}

/** Steers the timeline of a nested scene. That plays no further than the outer one has left. */
function innerSetter(node: Node, scene: StudioScene): Setter<InnerAction> {
  return ({ mode, clip, frame }, keyFrame) => {
    const timeline = ComExtensionData.of(node)?.timeline;
    if (!timeline) return;
    if (mode === 'frame') return timeline.gotoFrameAndPause(frame);
    const { startIndex, endIndex } = timeline.isAnimationInfoExists(clip)
      ? timeline.getAnimationInfo(clip)
      : { startIndex: 0, endIndex: timeline.getDuration() };
    const left = Math.max(0, scene.data.timeline.duration - keyFrame);
    timeline.gotoFrameAndPlay(startIndex, Math.min(endIndex, startIndex + left), mode === 'loop');
  };
}
