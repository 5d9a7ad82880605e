/** Components turn the blades, and a timer blinks the hubs. The right-hand mill has a scheduler of its own, with its own time scale. */
import { Component, LayerColor, Node, type Rgb, Scheduler } from 'copra';
import type { Setup } from '../gallery/example.ts';

class Spin extends Component {
  override update(dt: number): void {
    this.getOwner()!.rotation += 70 * dt;
  }
}

export default function ({ director, scene, panel }: Setup): void {
  function mill(x: number, color: Rgb): Node {
    const node = new Node();
    node.setPosition(x, 320);
    node.addComponent(new Spin());
    for (const [width, height] of [
      [360, 50],
      [50, 360],
      [80, 80],
    ]) {
      const isHub = width === height;
      const part = new LayerColor(isHub ? { r: 235, g: 235, b: 240 } : color, width, height);
      part.setPosition(-width / 2, -height / 2);
      if (isHub) part.schedule(() => (part.visible = !part.visible), 0.4);
      node.addChild(part);
    }
    scene.addChild(node);
    return node;
  }

  const plain = mill(260, { r: 230, g: 85, b: 85 });
  const slow = new Scheduler();
  slow.setTimeScale(0.25);
  director.getScheduler().scheduleUpdate(slow);
  mill(700, { r: 85, g: 140, b: 240 }).setScheduler(slow);

  panel.slider('right time scale', 0, 3, 0.25, (scale) => slow.setTimeScale(scale));
  panel.toggle('left component', true, (on) => plain.getComponent(Spin)!.setEnabled(on));
  panel.toggle('fixed step of 0.1 s', false, (on) => director.setFixedStep(on ? 0.1 : 0));
}
