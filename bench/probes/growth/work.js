// What nodes do as they run: actions, timers, components and listeners.
import { after, flat, idle, many, placeOf, sized, so } from './props.js';

export function workJobs(c, { director, frames, sprite, sprites, add, crowd, each }) {
  const events = director.getEventDispatcher();
  const player = new c.SimulatedPlayer(director);
  const walk = new c.Animation(frames, 0.1);
  const hop = (seconds) => new c.MoveBy(seconds, { x: 9, y: 9 });

  /** A crowd that `prepare` has set going. */
  const going =
    (prepare, act = idle) =>
    (count) => {
      crowd(count, sprites(prepare));
      return (round) => act(round);
    };
  const acting = (make) =>
    going((node, i) => node.runAction(new c.RepeatForever(make(0.5 + (i % 50) / 30))));

  /** One node that is given the work of a crowd, which is then stopped piece by piece. */
  const loaded = (start, stop) =>
    sized(1000, (count) => {
      const node = add(sprite());
      return () => many(count, (i) => start(node, i)).forEach((thing, i) => stop(node, i, thing));
    });

  class Spinner extends c.Component {
    update(dt) {
      this.getOwner().rotation += dt;
    }
  }

  const listening = (make, act) =>
    going((node) => events.addEventListenerWithSceneGraphPriority(make(), node), act);

  return {
    'actions, moving': acting((seconds) => new c.EaseBackOut(hop(seconds))),
    'actions, side by side': acting(
      (seconds) =>
        new c.Spawn(hop(seconds), new c.RotateBy(seconds, 90), new c.TintBy(seconds, -9, 0, 0)),
    ),
    'actions, on paths': acting(
      (seconds) =>
        new c.CatmullRomBy(
          seconds,
          many(3, () => c.Vec2.ZERO),
        ),
    ),
    'actions, jumping': acting((seconds) => new c.JumpBy(seconds, c.Vec2.ZERO, 30, 2)),
    'actions, orbiting': acting((seconds) => new c.OrbitCamera(seconds, 1, 0, 0, 360, 0, 0)),
    'actions, waiting to call': acting(
      (seconds) => new c.Sequence(new c.DelayTime(seconds), new c.CallFunc(idle)),
    ),
    'actions, restarted': each((node) => {
      node.stopAllActions();
      node.runAction(new c.Sequence(new c.EaseSineOut(hop(1)), new c.FadeOut(1)));
    }),
    'actions of one node, stopped by tag': loaded(
      (node, i) => node.runAction(so(hop(1), (action) => action.setTag(i))),
      (node, i) => node.stopActionByTag(i),
    ),
    'actions in one sequence': flat((count) => {
      add(sprite()).runAction(new c.Sequence(many(count, () => hop(0.05))));
      return idle;
    }),
    'actions that remove their nodes'(count) {
      const doomed = sprites((node) => node.runAction(new c.Sequence(hop(0), new c.RemoveSelf())));
      return () => crowd(count, doomed);
    },
    'animation, playing': acting(() => new c.Animate(walk)),
    'animation, restarted': each((node) => {
      node.stopAllActions();
      node.runAction(new c.Animate(walk));
    }),
    'animation, built frame by frame': sized(1000, (count) => () => {
      const animation = new c.Animation();
      for (let i = 0; i < count; i++) animation.addSpriteFrame(frames[i % 8]);
    }),
    updates: going((node) => node.scheduleUpdate()),
    'updates, each with a priority of its own': sized(
      2000,
      each((node, n) => node.scheduleUpdateWithPriority(-n)),
    ),
    timers: going((node, i) => node.schedule(idle, (i % 20) / 100)),
    'timers, restarted': each((node) => node.schedule(idle, { interval: 1 })),
    'timers of one node': loaded(
      (node, i) => node.scheduleOnce(idle, 1, `key${i}`),
      (node, i) => node.unschedule(`key${i}`),
    ),
    'pause and resume': each(
      (node, n) => (n % 2 ? node.pause() : node.resume()),
      sprites((node) => node.runAction(hop(1000))),
    ),
    components: going((node) => node.addComponent(new Spinner())),
    'components, swapped': each((node) => {
      node.removeComponent(Spinner);
      node.addComponent(new Spinner());
    }),
    'listeners of a custom event': listening(
      () => new c.EventListenerCustom('alarm', idle),
      () => events.dispatchCustomEvent('alarm'),
    ),
    'listeners of touches': listening(
      () => so(new c.EventListenerTouchOneByOne(), (ear) => (ear.onTouchBegan = () => false)),
      (round) => player.tap(placeOf(round)),
    ),
    'listeners of taps and hovering': going(
      (node) => ['tap', 'enter'].forEach((gesture) => node.on(gesture, idle)),
      (round) => {
        player.hover(placeOf(round));
        player.tap(placeOf(round));
      },
    ),
    'listeners, added and removed'(count) {
      const { nodes } = crowd(count);
      let stops;
      return after(
        () => (stops = nodes.map((node) => node.on('tap', idle))),
        () => stops.forEach((stop) => stop()),
      );
    },
    'read the draw list'(count) {
      crowd(count);
      return () => c.readDrawList(director);
    },
  };
}
