/**
 * Components and slow motion
 *
 * A component turns each pinwheel, and a timer blinks its hub. The one on the right has a
 * scheduler of its own, with its own time scale.
 */
import {
  Color3B,
  Component,
  Director,
  DrawNode,
  Label,
  type Node,
  Scene,
  Scheduler,
  Vec2,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 480 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

class Spin extends Component {
  override update(dt: number): void {
    this.getOwner()!.rotation += 120 * dt;
  }
}

function pinwheel(x: number, name: string, color: Color3B): Node {
  const wheel = new DrawNode();
  for (let i = 0; i < 6; i++) {
    const corner = (turn: number, reach: number): Vec2 =>
      Vec2.forAngle(((i + turn) * Math.PI) / 3).scale(reach);
    wheel.drawSolidPoly([Vec2.ZERO, corner(0, 155), corner(0.5, 105)], color);
    wheel.drawSolidPoly(
      [Vec2.ZERO, corner(0.5, 105), corner(1, 60)],
      color.lerp(Color3B.BLACK, 0.35),
    );
  }
  wheel.setPosition(x, 280);
  wheel.addComponent(new Spin());

  const hub = new DrawNode();
  hub.drawDot(Vec2.ZERO, 18, Color3B.WHITE);
  hub.schedule(() => (hub.visible = !hub.visible), 0.4);
  wheel.addChild(hub);

  const caption = new Label(name, 'sans-serif', 28);
  caption.setPosition(x, 70);
  scene.addChild(wheel);
  scene.addChild(caption);
  return wheel;
}

const slow = new Scheduler();
slow.setTimeScale(0.25);
director.getScheduler().scheduleUpdate(slow);

const left = pinwheel(185, "The director's time", Color3B.fromHex(0xff7a70));
pinwheel(535, 'Its own time', Color3B.fromHex(0x6eb0ff)).setScheduler(slow);

const panel = new ControlPanel(director);
panel.slider('Time scale', 0, 3, 0.25, (scale) => slow.setTimeScale(scale));
panel.toggle('Left component', true, (on) => left.getComponent(Spin)!.setEnabled(on));
panel.toggle('Fixed step of 0.1 s', false, (on) => director.setFixedStep(on ? 0.1 : 0));
