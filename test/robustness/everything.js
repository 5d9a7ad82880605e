// A scene with a node of every type, each doing something.
import * as c from 'copra';
import { PhysicsBody } from 'copra/physics';
import { art } from '../support/art.js';

const [FONT, MAP, EMITTER, DIGITS] = [
  'text/arcade.fnt',
  'tilemap/level.tmx',
  'particles/confetti.plist',
  'text/digits.png',
].map(art);
const SIZE = { width: 60, height: 40 };
const PRESETS = Object.values(c).filter((type) => type?.prototype instanceof c.ParticleSystemQuad);
const GROUPED_MAP = {
  width: 1,
  height: 1,
  tilewidth: 8,
  tileheight: 8,
  tilesets: [],
  layers: [{ type: 'group', name: 'group', layers: [] }],
};

export function loadEverything() {
  const grouped = new File([JSON.stringify(GROUPED_MAP)], 'grouped.json');
  return c.assets.load([art('core/sprites.plist'), FONT, MAP, EMITTER, DIGITS, grouped]);
}

const ship = () => new c.Sprite('ship.png');

/** Returns `node` after `prepare` has had it. */
function so(node, prepare) {
  prepare(node);
  return node;
}

const holdingShip = (node) => so(node, () => node.addChild(ship()));

function nodes(serial) {
  const dot = () => so(new c.DrawNode(), (node) => node.drawDot(c.Vec2.ZERO, 20, c.Color3B.RED));
  const rows = {
    count: 1000,
    itemLength: 20,
    create: () => new c.Text(),
    bind: (text, i) => text.setString(i),
  };
  return [
    so(ship(), (node) => node.setPhysicsBody(PhysicsBody.createCircle(10))),
    so(ship(), (node) => node.setShaderProgram(new c.GreyEffect())),
    holdingShip(new c.SpriteBatchNode()),
    new c.LayerColor(c.Color3B.BLUE, 9, 9),
    so(new c.LayerGradient(), (node) => node.setContentSize(SIZE)),
    new c.Label(`Scene ${serial}`, 'sans-serif', 20),
    new c.Label(`${serial}`.repeat(70), FONT),
    new c.LabelAtlas('12', DIGITS, 36, 46, '0'),
    new c.ParticleSystemQuad(EMITTER),
    ...PRESETS.map((Preset) => new Preset(4)),
    new c.ParticleBatchNode(),
    new c.AtlasNode(DIGITS, 36, 46, 1),
    new c.TMXTiledMap(MAP),
    new c.TMXTiledMap('grouped.json'),
    dot(),
    new c.Scale9Sprite('panel.png'),
    new c.TilingSprite('crate.png', SIZE),
    so(new c.ProgressTimer(ship()), (node) => node.runAction(new c.ProgressTo(1, 100))),
    new c.MotionStreak(0.5, 1, 8),
    c.MeshNode.createGrid('ship.png', 2, 2),
    so(new c.ParallaxNode(), (node) => node.addChild(ship(), 0, { x: 0.5, y: 0.5 })),
    so(new c.Node(), (node) => node.addChild(new c.Camera())),
    holdingShip(new c.ClippingNode(dot())),
    holdingShip(new c.ClippingRectangleNode(new c.Rect(0, 0, 20, 20))),
    so(holdingShip(new c.ClippingRectangleNode(new c.Rect(0, 0, 9, 9))), (node) =>
      node.setRotation(30),
    ),
    holdingShip(new c.EffectNode(new c.BlurEffect(2))),
    so(holdingShip(new c.RenderTexture(32, 32)), (node) => node.setAutoDraw(true)),
    so(new c.RenderTexture(32, 32), (node) => {
      node.paint(ship());
      node.setRepaintCallback(() => node.paint(ship()));
    }),
    so(holdingShip(new c.NodeGrid()), (node) =>
      node.runAction(new c.Waves(1, new c.Size(3, 3), 2, 4, true, true)),
    ),
    new c.Menu(
      new c.MenuItemFont('Play'),
      new c.MenuItemImage('ship.png'),
      new c.MenuItemToggle(new c.MenuItemFont('On')),
    ),
    holdingShip(new c.HBox()),
    so(new c.Node(), (node) => node.addChild(holdingShip(new c.SafeArea()))),
    so(new c.VBox(), (box) =>
      [new c.Button(), new c.CheckBox(), new c.Slider(), new c.TextField('Name')].forEach(
        (widget) => box.addChild(widget),
      ),
    ),
    holdingShip(new c.ScrollView(SIZE)),
    so(new c.ListView(SIZE), (list) => list.setSource(rows)),
    holdingShip(new c.PageView(SIZE)),
    so(new c.GridBox(2), (grid) =>
      [
        new c.ImageView('panel.png').clone(),
        new c.LoadingBar('panel.png', 50),
        new c.TextBMFont(`${serial}`, FONT),
        new c.TextAtlas('12', DIGITS, 36, 46, '0'),
        so(new c.RadioButtonGroup(), (group) => {
          group.addChild(new c.RadioButton());
          group.addRadioButton(group.getChildren()[0]);
        }),
      ].forEach((widget) => grid.addChild(widget)),
    ),
    so(
      new c.RichText('<glow>{serial}</glow> <a href="a"><img src="ship.png"/></a>{ship}', {
        serial,
        ship: ship(),
      }),
      (text) => text.reveal(),
    ),
    so(new c.GeometryNode(), (node) => node.invalidateDraw()),
    holdingShip(new c.YSortNode()),
  ];
}

export function sceneOfEverything(serial) {
  const scene = new c.Scene();
  for (const node of nodes(serial)) {
    node.setPosition(32, 32);
    node.runAction(new c.RepeatForever(new c.MoveBy(1, { x: 9, y: 0 })));
    node.schedule(() => node.getName());
    node.on('tap', () => node.removeFromParent());
    scene.addChild(node);
  }
  return scene;
}
