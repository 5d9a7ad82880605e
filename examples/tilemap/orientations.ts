/**
 * Isometric and hexagonal maps
 *
 * All four of Tiled's orientations. Tap a tile to change it: the point becomes a cell, and the
 * cell a sprite that hops.
 */
import {
  assets,
  CallFunc,
  Director,
  GridBox,
  JumpBy,
  type Point,
  ResolutionPolicy,
  SafeArea,
  Scene,
  ScrollView,
  Sequence,
  Text,
  type TMXLayer,
  TMXTiledMap,
  VBox,
  Vec2,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 460, height: 680 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

const NAMES = ['orthogonal', 'isometric', 'staggered', 'hexagonal'];
const TILE_KINDS = 5;
const fileOf = (name: string): string => `art/tilemap/${name}.tmx`;
await assets.load(NAMES.map(fileOf));

function change(land: TMXLayer, cell: Point): void {
  const gid = land.getTileGIDAt(cell);
  if (gid === 0) return;
  // Removing a tile's sprite ends its hop and empties its cell. Setting the cell makes it a tile.
  const settle = (to: number): void => {
    land.removeTileAt(cell);
    land.setTileGID(to, cell);
  };
  const next = (gid % TILE_KINDS) + 1;
  settle(next);
  const hop = new JumpBy(0.25, Vec2.ZERO, 10, 1);
  land.getTileAt(cell)!.runAction(new Sequence(hop, new CallFunc(() => settle(next))));
}

// Two columns where they fit, and otherwise one that scrolls.
const screen = new SafeArea();
scene.addChild(screen);
const page = screen.place(new ScrollView(), { stretch: true });
page.setLayoutType('vertical');
const cells = page.place(new GridBox(0, { width: 450, height: 338 }), { stretch: true });
cells.setAlignment('top');

for (const name of NAMES) {
  const cell = cells.place(new VBox());
  cell.setAlignment('center');
  cell.setSpacing(8);
  const map = cell.place(new TMXTiledMap(fileOf(name)));
  cell.place(new Text(name, undefined, 22));
  const land = map.getLayer('land')!;
  map.on('tap', ({ location }) =>
    change(land, land.getTileCoordinateAt(land.convertToNodeSpace(location))),
  );
}
