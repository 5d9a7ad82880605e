import { Node, Vec2 } from 'copra';
import {
  EventListenerPhysicsContact,
  PhysicsBody,
  PhysicsMaterial,
  PhysicsWorld,
} from 'copra/physics';
import { headlessGame } from '../support/headless.js';

export const v = (x, y) => new Vec2(x, y);
/** It grips, and does not bounce. */
export const CLAY = new PhysicsMaterial(1, 0, 1);

export const box = (width = 20, height = width, material = CLAY) =>
  PhysicsBody.createBox({ width, height }, material);
export const ball = (radius = 10, material = CLAY) => PhysicsBody.createCircle(radius, material);

export function fixed(body) {
  body.setDynamic(false);
  return body;
}

export function reported(body) {
  body.setContactTestBitmask(0xffffffff);
  return body;
}

export function place(parent, body, x = 0, y = 0) {
  const node = new Node();
  node.setPosition(x, y);
  node.setPhysicsBody(body);
  parent.addChild(node);
  return node;
}

export function physicsGame({ gravity = -500, ...options } = {}) {
  const game = headlessGame(options);
  const { scene } = game;
  const world = PhysicsWorld.of(scene);
  world.setGravity(v(0, gravity));
  return {
    ...game,
    world,
    add: (body, x, y) => place(scene, body, x, y),
    /** Its top is at y = 0. */
    addFloor: (material) => place(scene, reported(fixed(box(4000, 40, material))), 0, -20),
    /** Returns a log of the begins and separates. */
    listen(handlers = {}, listener = new EventListenerPhysicsContact()) {
      const log = [];
      listener.onContactBegin = () => log.push('begin');
      listener.onContactSeparate = () => log.push('separate');
      Object.assign(listener, handlers);
      scene.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, scene);
      return log;
    },
  };
}
