import { DrawNode, Label, type Point, RepeatForever, RotateBy, type Scene } from 'copra';

const BLUE = { r: 90, g: 200, b: 250 };

/** The game, which does not know where it runs. */
export function startWheels(scene: Scene, title: string): void {
  const label = new Label(title, 'sans-serif', 80);
  label.setPosition(480, 540);
  scene.addChild(label, 1);

  function addWheel(at: Point): void {
    const wheel = new DrawNode(16);
    wheel.drawCircle({ x: 0, y: 0 }, 100, BLUE);
    wheel.drawLine({ x: -100, y: 0 }, { x: 100, y: 0 }, BLUE);
    wheel.setPosition(at);
    wheel.runAction(new RepeatForever(new RotateBy(3, 360)));
    scene.addChild(wheel);
  }
  for (const x of [220, 480, 740]) addWheel({ x, y: 280 });
  scene.on('tap', ({ location }) => addWheel(location));
}
