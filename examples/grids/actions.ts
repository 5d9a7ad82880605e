/** Every grid action, each on a NodeGrid with a rectangle of its own. The last chains two with ReuseGrid. */
import {
  type ActionInterval,
  assets,
  FadeOutBLTiles,
  FadeOutDownTiles,
  FadeOutTRTiles,
  FadeOutUpTiles,
  FlipX3D,
  FlipY3D,
  JumpTiles3D,
  Label,
  LayerColor,
  Lens3D,
  Liquid,
  NodeGrid,
  PageTurn3D,
  Rect,
  RepeatForever,
  ReuseGrid,
  Ripple3D,
  Sequence,
  Shaky3D,
  ShakyTiles3D,
  ShatteredTiles3D,
  ShuffleTiles,
  Size,
  SplitCols,
  SplitRows,
  Sprite,
  StopGrid,
  TurnOffTiles,
  Twirl,
  Waves,
  Waves3D,
  WavesTiles3D,
} from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

const CARD = new Rect(0, 0, 120, 96);
const MIDDLE = { x: 60, y: 48 };
const FINE = new Size(30, 24);
const TILES = new Size(10, 8);
const TIME = 2.4;

function card(): NodeGrid {
  const grid = new NodeGrid(CARD);
  grid.addChild(new LayerColor({ r: 240, g: 232, b: 210 }, CARD.width, CARD.height));
  for (let i = 0; i < 20; i += 2) {
    const square = new LayerColor({ r: 60 + i * 9, g: 130, b: 220 - i * 8 }, 24, 24);
    square.setPosition((i % 5) * 24, Math.floor(i / 5) * 24);
    grid.addChild(square);
  }
  const hero = new Sprite('hero.png');
  hero.setPosition(MIDDLE);
  grid.addChild(hero);
  return grid;
}

export default async function ({ scene }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));
  const actions: Record<string, ActionInterval> = {
    Waves: new Waves(TIME, FINE, 2, 10, true, true),
    Waves3D: new Waves3D(TIME, FINE, 2, 30),
    Liquid: new Liquid(TIME, new Size(5, 4), 2, 10),
    Ripple3D: new Ripple3D(TIME, FINE, MIDDLE, 70, 2, 60),
    Lens3D: new Lens3D(TIME, FINE, MIDDLE, 46),
    Twirl: new Twirl(TIME, FINE, MIDDLE, 1, 0.5),
    Shaky3D: new Shaky3D(TIME, TILES, 2, false),
    FlipX3D: new FlipX3D(TIME * 1.5),
    FlipY3D: new FlipY3D(TIME * 1.5),
    PageTurn3D: new PageTurn3D(TIME, FINE),
    ShakyTiles3D: new ShakyTiles3D(TIME, TILES, 2, false),
    ShatteredTiles3D: new ShatteredTiles3D(TIME, TILES, 3, true),
    ShuffleTiles: new ShuffleTiles(TIME, TILES),
    TurnOffTiles: new TurnOffTiles(TIME, TILES),
    FadeOutTRTiles: new FadeOutTRTiles(TIME, TILES),
    FadeOutBLTiles: new FadeOutBLTiles(TIME, TILES),
    FadeOutUpTiles: new FadeOutUpTiles(TIME, TILES),
    FadeOutDownTiles: new FadeOutDownTiles(TIME, TILES),
    SplitRows: new SplitRows(TIME * 3, 4),
    WavesTiles3D: new WavesTiles3D(TIME, TILES, 2, 40),
    JumpTiles3D: new JumpTiles3D(TIME, TILES, 2, 10),
    SplitCols: new SplitCols(TIME * 3, 5),
    ReuseGrid: new Sequence(
      new ShuffleTiles(0.8, new Size(3, 2)),
      new ReuseGrid(1),
      new FadeOutUpTiles(TIME, new Size(3, 2)),
      new StopGrid(),
    ),
  };

  Object.entries(actions).forEach(([name, action], i) => {
    const grid = card();
    grid.setPosition(25 + (i % 6) * 158, 515 - Math.floor(i / 6) * 156);
    grid.runAction(new RepeatForever(action));
    scene.addChild(grid);
    const label = Label.createWithSystemFont(name, 'sans-serif', 15);
    label.setPosition(grid.x + MIDDLE.x, grid.y - 22);
    scene.addChild(label);
  });
}
