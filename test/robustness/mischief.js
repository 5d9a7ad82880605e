// Everything that a `Chaos` may do to a node.
import * as copra from 'copra';
import { PhysicsBody } from 'copra/physics';

const TRANSITIONS = Object.entries(copra)
  .filter(([name, type]) => type?.prototype?.play && /^Transition(?!Progress$)/.test(name))
  .map(([, type]) => type);
const MOMENTS = ['beforeUpdate', 'afterUpdate', 'beforeDraw', 'afterDraw'];

/** A stencil counts as under its clip. */
function isWithin(node, root) {
  for (let above = node; above; above = above.host ?? above.parent) if (above === root) return true;
  return false;
}

/** A stencil is in no scene, and so in no physics world. */
const isInStencil = (node) => node !== null && (Boolean(node.host) || isInStencil(node.parent));

function treeEdits(chaos, node, slot) {
  const { random, classes } = chaos;
  const other = random.pick(chaos.nodes);
  const adopt = (child) => {
    if (child.parent || child.host || child instanceof classes.Scene || isWithin(node, child))
      return;
    if (child === other && isInStencil(node)) return;
    node.addChild(child, random.integer(-1, 1));
  };
  return [
    () => chaos.hasRoom && adopt(chaos.newNode()),
    () => adopt(other),
    () => adopt(other),
    () => node.removeFromParentAndCleanup(slot > 0),
    () => random.next() < 0.2 && node.removeAllChildren(),
    () => {
      other.removeFromParentAndCleanup(false);
      adopt(other);
    },
    () => node.setLocalZOrder(random.integer(-2, 2)),
    () => node.setGlobalZOrder(slot - 1),
    () => node.setPosition(random.range(0, 200), random.range(0, 200)),
    () => node.setVisible(slot > 0),
  ];
}

function scopeEdits(chaos, node, slot) {
  const { director } = chaos;
  return [
    () => {
      node.setClippingEnabled?.(slot > 0);
      node.setEffects?.(...Array.from({ length: slot }, () => new copra.BlurEffect(1)));
      if (slot === 2) node.setGrid?.(new copra.Grid3D({ width: 1, height: 1 }, null, director));
      node.getGrid?.()?.setActive(slot > 0);
      if (!node.setStencil) return;
      // The old one keeps its host, and so is never adopted while it is still leaving.
      node.setStencil(slot > 0 && chaos.hasRoom ? chaos.newStencil(node) : null);
    },
    () => chaos.random.next() < 0.3 && chaos.paint(node),
  ];
}

function workEdits(chaos, node, slot, stop) {
  const { random } = chaos;
  const seconds = random.pick([0, 0.02, 0.1]);
  const [timer, action] = [`timer${slot}`, `action${slot}`];
  const startUpdate = (act) => {
    node.jobs.set('update', act);
    act();
  };
  return [
    () => (slot > 0 ? node.resume() : node.pause()),
    () =>
      slot > 0
        ? startUpdate(() => node.scheduleUpdateWithPriority(slot))
        : stop('update', () => node.unscheduleUpdate()),
    () => node.schedule(chaos.job('timer', node, timer), { interval: seconds, key: timer }),
    () => stop(timer, () => node.unschedule(timer)),
    () => {
      node.stopAllActionsByTag(slot);
      const call = new copra.CallFunc(chaos.job('action', node, action));
      const turn = new copra.RotateBy(seconds, 10);
      const round = new copra.Sequence(turn, call, new copra.DelayTime(seconds), call.clone());
      const all = random.next() < 0.5 ? new copra.RepeatForever(round) : new copra.Repeat(round, 3);
      all.setTag(slot);
      node.runAction(all);
    },
    () => stop(action, () => node.stopAllActionsByTag(slot)),
    () =>
      slot > 0
        ? startUpdate(() => node.addComponent(new chaos.classes.Component()))
        : node.removeAllComponents(),
    () => {
      const body =
        slot > 0 && node instanceof copra.Sprite && !isInStencil(node)
          ? PhysicsBody.createCircle(150)
          : null;
      body?.setContactTestBitmask(1);
      node.setPhysicsBody(body);
    },
  ];
}

function listenerEdits(chaos, node, stop) {
  const events = node.getEventDispatcher();
  const listen = (key, listener) => {
    events.removeEventListener(node[key]);
    events.addEventListenerWithSceneGraphPriority((node[key] = listener), node);
  };
  return [
    () =>
      listen(
        'custom',
        new copra.EventListenerCustom('ping', chaos.job('listener', node, 'custom')),
      ),
    () => stop('custom', () => events.removeEventListener(node.custom)),
    () => {
      const listener = new copra.EventListenerTouchOneByOne();
      const job = chaos.job('touch listener', node, 'touch');
      listener.onTouchBegan = listener.onTouchMoved = listener.onTouchEnded = job;
      listen('touch', listener);
    },
    () => stop('touch', () => events.removeEventListener(node.touch)),
    () => {
      node.offTap?.();
      node.offTap = node.on('tap', chaos.job('tap handler', node, 'tap'));
    },
    () => chaos.director.getEventDispatcher().dispatchCustomEvent('ping'),
  ];
}

function directorEdits(chaos, slot) {
  const { director, random } = chaos;
  const through = (scene) =>
    random.next() < 0.4 ? new (random.pick(TRANSITIONS))(0.1, scene) : scene;
  const rare = [
    () => director.replaceScene(through(chaos.newScene())),
    () => director.replaceScene(through(chaos.newScene())),
    () => director.pushScene(through(chaos.newScene())),
    () => director.popToRootScene(),
    () => director.popToSceneStackLevel(slot + 1),
    () => director.getRunningScene()?.finish?.(),
    () => director.setDesignResolutionSize(random.integer(200, 900), random.integer(200, 900)),
    () => {
      const off = director.on(random.pick(MOMENTS), () => {
        off();
        chaos.require(!off.done, 'a stopped moment was called');
        off.done = true;
        chaos.meddle('moment');
      });
    },
  ];
  return [() => random.next() < 0.2 && random.pick(rare)()];
}

export function doMischief(chaos, node) {
  const slot = chaos.random.integer(0, 2);
  const stop = (key, act) => {
    node.jobs.delete(key);
    act();
  };
  chaos.random.pick([
    ...treeEdits(chaos, node, slot),
    ...scopeEdits(chaos, node, slot),
    ...workEdits(chaos, node, slot, stop),
    ...listenerEdits(chaos, node, stop),
    ...directorEdits(chaos, slot),
  ])();
}
