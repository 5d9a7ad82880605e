/**
 * A platformer
 *
 * A physics world on a tile map, with one-way ledges, water, crates and coins. Run with the
 * arrows, on the keyboard or the screen, and jump with Up or Space.
 */
import {
  assets,
  Button,
  Camera,
  Director,
  Label,
  type Placement,
  Rect,
  ResolutionPolicy,
  SafeArea,
  Scene,
  Sprite,
  type TMXShape,
  TMXTiledMap,
  Vec2,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';
import {
  createBodyFromObjects,
  EventListenerPhysicsContact,
  PhysicsBody,
  type PhysicsContact,
  PhysicsMaterial,
  type PhysicsShape,
  PhysicsWorld,
} from 'copra/physics';

const EVERYTHING = 0xffffffff;
/** Points a second. */
const [RUN, JUMP] = [260, 760];

const typeOf = (shape: PhysicsShape): string | undefined =>
  (shape.getUserData() as TMXShape | null)?.type;

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 720, height: 520 },
  resolutionPolicy: ResolutionPolicy.FIXED_HEIGHT,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load(['art/tilemap/level.tmx', { name: 'art/core/sprites@3x.plist', resolution: 3 }]);

const map = new TMXTiledMap('art/tilemap/level.tmx');
scene.addChild(map);
// The map has a world of its own, so scrolling it costs physics nothing.
const world = new PhysicsWorld(map);
world.setGravity({ x: 0, y: -1800 });

const ground = createBodyFromObjects(
  map.getObjectGroup('collision')!.getObjects(),
  new PhysicsMaterial(0, 0, 1),
);
for (const shape of ground.getShapes()) shape.setSensor(typeOf(shape) === 'water');
ground.setContactTestBitmask(EVERYTHING);
map.setPhysicsBody(ground);

const things = map.getObjectGroup('things')!;
for (const thing of things.getObjects()) {
  const sprite = things.getSpriteFor(thing);
  if (!sprite) continue;
  const body = PhysicsBody.createBox(sprite.getContentSize(), new PhysicsMaterial(0.05, 0, 0.6));
  body.setDynamic(thing.type === 'crate');
  body.setContactTestBitmask(EVERYTHING);
  body.getFirstShape()!.setSensor(thing.type !== 'crate');
  body.getFirstShape()!.setUserData(thing);
  sprite.setPhysicsBody(body);
}

const hero = new Sprite('hero.png');
const body = PhysicsBody.createCircle(19, new PhysicsMaterial(0.1, 0, 0));
const start = new Vec2(things.getObject('start')!.x, things.getObject('start')!.y + 80);
body.setRotationEnable(false);
body.setContactTestBitmask(EVERYTHING);
hero.setContentSize(44, 44);
hero.setPosition(start);
hero.setPhysicsBody(body);
map.addChild(hero, 10, 'hero');

const camera = new Camera();
map.addChild(camera);
camera.setBounds(new Rect(0, 0, map.getContentSize().width, map.getContentSize().height));
camera.follow(hero, { lag: 0.1 });

const score = new Label('Coins: 0', 'sans-serif', 26);
score.setTextColor({ r: 30, g: 50, b: 80 });
score.setAnchorPoint(0, 1);
score.setPosition(20, 504);
scene.addChild(score, 0, 'score');

/** What the hero touches, and how much it lies underfoot: 1 for a level floor. */
function heroMeets(contact: PhysicsContact): [other?: PhysicsShape, footing?: number] {
  const [a, b] = [contact.getShapeA(), contact.getShapeB()];
  const { y } = contact.getContactData().normal;
  return a.getBody() === body ? [b, -y] : b.getBody() === body ? [a, y] : [];
}

let [coins, stands] = [0, false];
const listener = new EventListenerPhysicsContact();
listener.onContactBegin = (contact) => {
  const [other, footing = 0] = heroMeets(contact);
  const type = other && typeOf(other);
  if (type === 'water') body.setLinearDamping(3);
  if (type === 'goal') score.setString(`Home, with ${coins} coins`);
  if (type === 'coin') {
    other!.getBody()!.getNode()!.removeFromParent();
    score.setString(`Coins: ${++coins}`);
  }
  return type !== 'one-way' || footing > 0.5;
};
listener.onContactPostSolve = (contact) => (stands ||= heroMeets(contact)[1]! > 0.5);
listener.onContactSeparate = (contact) => {
  const [other] = heroMeets(contact);
  if (other && typeOf(other) === 'water') body.setLinearDamping(0);
};
scene.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, scene);

const screen = new SafeArea();
scene.addChild(screen);

/** Adds a button for a finger. @returns A function that gives 1 while it or a key is held. */
function control(
  name: string,
  degrees: number,
  placement: Placement,
  ...keys: string[]
): () => number {
  const button = screen.place(new Button('arrow.png'), placement);
  button.setAccessibleName(name);
  button.setFocusEnabled(false);
  button.setRotation(degrees);
  button.setOpacity(170);
  return () => Number(button.isHighlighted() || keys.some((key) => director.input.isKeyDown(key)));
}
const left = control('Left', 180, { align: 'bottom-left', margin: 12 }, 'ArrowLeft');
const right = control(
  'Right',
  0,
  { align: 'bottom-left', margin: { left: 92, bottom: 12 } },
  'ArrowRight',
);
const jump = control('Jump', -90, { align: 'bottom-right', margin: 12 }, 'ArrowUp', 'Space');

world.setPreUpdateCallback(() => {
  const way = right() - left();
  const jumps = (stands || body.isResting()) && jump();
  body.setVelocity({ x: way * RUN, y: jumps ? JUMP : body.getVelocity().y });
  if (way !== 0) hero.setFlippedX(way < 0);
  if (hero.y < -200) hero.setPosition(start);
  stands = false;
});

const panel = new ControlPanel(director);
panel.toggle('Debug drawing', false, (on) =>
  world.setDebugDrawMask(on ? PhysicsWorld.DEBUGDRAW_ALL : 0),
);
