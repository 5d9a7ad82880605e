/** A platformer on a tile map: one-way ledges, water, crates and coins. Arrow keys run, and up or space jumps. */
import {
  assets,
  Camera,
  KeyCode,
  Label,
  Rect,
  Sprite,
  type TMXShape,
  TMXTiledMap,
  Vec2,
} from 'copra';
import {
  createBodyFromObjects,
  EventListenerPhysicsContact,
  PhysicsBody,
  type PhysicsContact,
  PhysicsMaterial,
  type PhysicsShape,
  PhysicsWorld,
} from 'copra/physics';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

const EVERYTHING = 0xffffffff;
/** Points a second. */
const [RUN, JUMP] = [260, 760];

const typeOf = (shape: PhysicsShape): string | undefined =>
  (shape.getUserData() as TMXShape | null)?.type;

export default async function ({ director, scene, panel }: Setup): Promise<void> {
  await assets.load([art('tilemap/level.tmx'), art('core/sprites.plist')]);
  const map = new TMXTiledMap(art('tilemap/level.tmx'));
  const { width, height } = map.getContentSize();
  // The map has a world of its own, so scrolling it costs physics nothing.
  const world = new PhysicsWorld(map);
  world.setGravity({ x: 0, y: -1800 });
  scene.addChild(map);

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
  map.addChild(hero, 10);

  const camera = new Camera();
  map.addChild(camera);
  camera.setBounds(new Rect(0, 0, width, height));
  camera.follow(hero, { lag: 0.1 });
  const score = Label.createWithSystemFont('coins: 0', 'sans-serif', 26);
  score.setTextColor({ r: 30, g: 50, b: 80 });
  score.setAnchorPoint(0, 1);
  score.setPosition(20, 620);
  scene.addChild(score);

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
    if (type === 'goal') score.setString(`home, with ${coins} coins`);
    if (type === 'coin') {
      other!.getBody()!.getNode()!.removeFromParent();
      score.setString(`coins: ${++coins}`);
    }
    return type !== 'one-way' || footing > 0.5;
  };
  listener.onContactPostSolve = (contact) => (stands ||= heroMeets(contact)[1]! > 0.5);
  listener.onContactSeparate = (contact) => {
    const [other] = heroMeets(contact);
    if (other && typeOf(other) === 'water') body.setLinearDamping(0);
  };
  scene.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, scene);

  const held = (...keys: string[]): number =>
    Number(keys.some((key) => director.input.isKeyDown(key)));
  world.setPreUpdateCallback(() => {
    const way = held(KeyCode.KEY_RIGHT_ARROW) - held(KeyCode.KEY_LEFT_ARROW);
    const jumps = (stands || body.isResting()) && held(KeyCode.KEY_UP_ARROW, KeyCode.KEY_SPACE);
    body.setVelocity({ x: way * RUN, y: jumps ? JUMP : body.getVelocity().y });
    if (way !== 0) hero.setFlippedX(way < 0);
    if (hero.y < -200) hero.setPosition(start);
    stands = false;
  });

  panel.toggle('debug draw', false, (on) =>
    world.setDebugDrawMask(on ? PhysicsWorld.DEBUGDRAW_ALL : 0),
  );
}
