/** This view has the option pixelArt, and the policy scales by whole numbers. Every texel is the same size, and nothing shimmers as the camera follows. Resize the window, or try another policy. */
import {
  Camera,
  MoveBy,
  Node,
  RepeatForever,
  ResolutionPolicy,
  Sequence,
  Sprite,
  Texture2D,
  TilingSprite,
} from 'copra';
import type { Setup } from '../gallery/example.ts';

const PALETTE: Record<string, number[]> = {
  ' ': [0, 0, 0, 0],
  '.': [62, 120, 72, 255],
  ',': [88, 152, 84, 255],
  '#': [30, 62, 52, 255],
  o: [120, 190, 100, 255],
  t: [110, 74, 50, 255],
  r: [220, 80, 70, 255],
  w: [250, 226, 190, 255],
};
const GRASS = [
  '........',
  '..,.....',
  '.,.,....',
  '........',
  '......,.',
  '.....,.,',
  '........',
  '........',
];
const TREE = ['  ####  ', ' #oooo# ', '#oo,oo,#', '#o,oo,,#', '#,,,,,,#', ' ##tt## ', '  #tt#  '];
const HERO = [' rrrr  ', 'rrrrrrr', ' w#w#w ', ' wwwww ', 'wrrrrrw', ' rrrrr ', ' t   t '];

function textureOf(rows: string[]): Texture2D {
  const data = Uint8Array.from(rows.flatMap((row) => row.split('').flatMap((key) => PALETTE[key])));
  return new Texture2D({ width: rows[0].length, height: rows.length, data });
}

export default function ({ director, scene, panel }: Setup): void {
  const fit = (policy: ResolutionPolicy): void => director.setDesignResolutionSize(100, 60, policy);
  fit(ResolutionPolicy.INTEGER_EXPAND);

  const world = new Node();
  const grass = new TilingSprite(textureOf(GRASS));
  grass.setContentSize(400, 400);
  world.addChild(grass);
  const leaves = textureOf(TREE);
  for (let i = 0; i < 300; i++) {
    const tree = new Sprite(leaves);
    tree.setAnchorPoint(0, 0);
    tree.setPosition(((i * 67) % 293) - 146, ((i * 41) % 211) - 105);
    world.addChild(tree);
  }

  const hero = new Sprite(textureOf(HERO));
  const legs = [new MoveBy(5, { x: 40, y: 13 }), new MoveBy(3, { x: -9, y: -24 })];
  hero.runAction(new RepeatForever(new Sequence(...legs, ...legs.map((leg) => leg.reverse()))));
  const camera = new Camera();
  world.addChild(hero);
  world.addChild(camera);
  scene.addChild(world);
  camera.follow(hero);

  const { INTEGER_EXPAND, INTEGER_SCALE, SHOW_ALL } = ResolutionPolicy;
  panel.choice('policy', [INTEGER_EXPAND, INTEGER_SCALE, SHOW_ALL], fit);
}
