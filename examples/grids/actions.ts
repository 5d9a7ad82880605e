/**
 * Grid effects
 *
 * Every grid action, each on a `NodeGrid` of its own. The last chains two with `ReuseGrid`.
 */
import {
  assets,
  ClippingRectangleNode,
  Director,
  FadeOutBLTiles,
  FadeOutDownTiles,
  FadeOutTRTiles,
  FadeOutUpTiles,
  FlipX3D,
  FlipY3D,
  GridBox,
  JumpTiles3D,
  Label,
  Lens3D,
  Liquid,
  NodeGrid,
  PageTurn3D,
  Rect,
  RepeatForever,
  ResolutionPolicy,
  ReuseGrid,
  Ripple3D,
  SafeArea,
  Scene,
  ScrollView,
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
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 540, height: 620 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load('art/views/dusk.webp');
assets.getTexture('art/views/dusk.webp').generateMipmap();

const CARD = new Rect(0, 0, 132, 88);
const MIDDLE = { x: 66, y: 44 };
const [FINE, TILES] = [new Size(30, 20), new Size(12, 8)];
const TIME = 2.4;

const actions = {
  Waves: new Waves(TIME, FINE, 2, 8, true, true),
  Waves3D: new Waves3D(TIME, FINE, 2, 20),
  Liquid: new Liquid(TIME, new Size(5, 4), 2, 10),
  Ripple3D: new Ripple3D(TIME, FINE, MIDDLE, 70, 2, 60),
  Lens3D: new Lens3D(TIME, FINE, MIDDLE, 44),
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
  WavesTiles3D: new WavesTiles3D(TIME, TILES, 2, 30),
  JumpTiles3D: new JumpTiles3D(TIME, TILES, 2, 10),
  SplitCols: new SplitCols(TIME * 3, 5),
  ReuseGrid: new Sequence(
    new ShuffleTiles(0.8, new Size(3, 2)),
    new ReuseGrid(1),
    new FadeOutUpTiles(TIME, new Size(3, 2)),
    new StopGrid(),
  ),
};

// As many columns as fit, and a scroll view for the rows that do not.
const screen = new SafeArea();
scene.addChild(screen);
const page = screen.place(new ScrollView(), { stretch: true });
page.setLayoutType('vertical');
const cells = page.place(new GridBox(0, { width: 176, height: 123 }), { stretch: true });
cells.setAlignment('top');

for (const [name, action] of Object.entries(actions)) {
  const picture = new Sprite('art/views/dusk.webp');
  picture.setContentSize(CARD);
  picture.setPosition(MIDDLE);
  const grid = new NodeGrid(CARD);
  grid.setPosition(22, 27);
  grid.addChild(picture);
  grid.runAction(new RepeatForever(action));

  const caption = new Label(name, 'sans-serif', 16);
  caption.setPosition(88, 14);
  const cell = cells.place(new ClippingRectangleNode(new Rect(0, 0, 176, 123)), { stretch: true });
  cell.addChild(grid);
  cell.addChild(caption);
}
