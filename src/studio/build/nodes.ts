import { Node, ParticleSystem, Sprite, TMXTiledMap, Widget } from '../../index.ts';
import { ComAudio } from '../com-audio.ts';
import type { NodeData, NodeType } from '../format/model.ts';
import type { StudioScene } from '../scene.ts';

/** What the maker of one node works with. */
export interface Site {
  readonly scene: StudioScene;
  /** Constructs a class, or the game's own in its place. */
  make<T extends Node, Args extends unknown[]>(Base: new (...args: Args) => T, ...args: Args): T;
}

/** Each makes a node with what is particular to its type. */
export type Makers<Type extends NodeType> = {
  readonly [T in Type]: (data: NodeData<T>, site: Site) => Node;
};

export const NODE_MAKERS = {
  Node: (_, { make }) => make(Node),
  Unknown: (data, { make }) => make<Node, [NodeData]>(Node, data),
  Widget: (_, { make }) => make(Widget),
  // One that has a scene is built as that scene's root.
  ProjectNode: (_, { make }) => make(Node),

  Sprite({ picture, blend }, { scene, make }) {
    const sprite = make(Sprite);
    const frame = scene.fileOf(picture);
    if (frame) sprite.setSpriteFrame(frame);
    if (blend) sprite.setBlendFunc(blend);
    return sprite;
  },

  Particle({ file, blend }, { scene, make }) {
    const effect = scene.fileOf(file);
    const particles = make(ParticleSystem);
    if (effect) particles.configure(effect);
    else particles.stopSystem();
    particles.setPositionType('grouped');
    if (blend) particles.setBlendFunc(blend);
    return particles;
  },

  GameMap({ file }, { scene, make }) {
    const map = scene.fileOf(file);
    return map ? make(TMXTiledMap, map) : new Node();
  },

  SimpleAudio({ file, loops, volume, name }, { scene, make }) {
    const node = make(Node);
    const audio = new ComAudio(scene.fileOf(file), loops, volume);
    audio.setName(name);
    node.addComponent(audio);
    return node;
  },
} satisfies Partial<Makers<NodeType>>;
