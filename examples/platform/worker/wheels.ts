import {
  Color3B,
  type Director,
  DrawNode,
  Label,
  type Point,
  RepeatForever,
  type Rgb,
  RotateBy,
  Scene,
  Vec2,
} from 'copra';

const COLORS = [0xff7a70, 0xf5c451, 0x64d896, 0x6eb0ff].map((hex) => Color3B.fromHex(hex));

/** The game, which does not know where it runs. */
export function startWheels(director: Director, title: string, background: Rgb): Scene {
  director.setDesignResolutionSize(620, 300);
  director.setClearColor(background);
  const scene = new Scene();
  const label = new Label(title, 'sans-serif', 36);
  label.setPosition(140, 255);
  scene.addChild(label, 1);

  function addWheel(at: Point): void {
    const color = COLORS[scene.getChildrenCount() % COLORS.length];
    const wheel = new DrawNode(10);
    wheel.drawCircle(Vec2.ZERO, 70, color);
    for (let i = 0; i < 5; i++)
      wheel.drawLine(Vec2.ZERO, Vec2.forAngle(i * 0.4 * Math.PI).scale(70), color);
    wheel.setPosition(at);
    wheel.runAction(new RepeatForever(new RotateBy(3, 360)));
    scene.addChild(wheel);
  }
  for (const x of [120, 310, 500]) addWheel({ x, y: 115 });
  scene.on('tap', ({ location }) => addWheel(location));
  director.runWithScene(scene);
  return scene;
}
