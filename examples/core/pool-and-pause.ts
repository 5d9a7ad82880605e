/** A fountain takes its sparks from a pool. One call pauses the whole fountain, while the wheel beside it turns on. */
import {
  assets,
  CallFunc,
  Color3B,
  FadeOut,
  JumpBy,
  Label,
  Node,
  NodePool,
  pauseTree,
  RepeatForever,
  resumeTree,
  RotateBy,
  Sequence,
  Spawn,
  Sprite,
} from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

export default async function ({ director, scene, panel }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));
  const { random } = director;
  const fountain = new Node();
  fountain.setPosition(400, 120);
  scene.addChild(fountain);

  let [built, launched] = [0, 0];
  const sparks = new NodePool(() => {
    built++;
    return new Sprite('ball.png');
  });

  const count = new Label('', 'sans-serif', 28);
  count.setPosition(400, 60);
  scene.addChild(count);

  function launch(): void {
    // It faded out in its last life. The pool has made it opaque again.
    const spark = sparks.get();
    spark.setPosition(0, 0);
    spark.setColor(Color3B.fromHex(random.pick([0xffc857, 0x6ec6ff, 0xff7a90])));
    const flight = new JumpBy(1.5, { x: random.range(-320, 320), y: 0 }, random.range(200, 440), 1);
    spark.runAction(
      new Sequence(new Spawn(flight, new FadeOut(1.5)), new CallFunc(() => sparks.put(spark))),
    );
    fountain.addChild(spark);
    count.setString(`${++launched} launched, ${built} built`);
  }
  fountain.schedule(launch, 0.02);

  const wheel = new Sprite('crate.png');
  wheel.setContentSize(110, 110);
  wheel.setPosition(840, 320);
  wheel.runAction(new RepeatForever(new RotateBy(1, 70)));
  scene.addChild(wheel);

  panel.toggle('pause the fountain', false, (on) => (on ? pauseTree : resumeTree)(fountain));
}
