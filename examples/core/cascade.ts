/** With cascading on, a parent's colour and opacity multiply those of its children. The left family cascades; the right one does not. */
import { Color3B, LayerColor, LayerGradient, type Node } from 'copra';
import type { Setup } from '../gallery/example.ts';

export default function ({ scene, panel }: Setup): void {
  scene.addChild(new LayerGradient({ r: 20, g: 24, b: 40 }, { r: 60, g: 50, b: 90 }));

  function family(x: number, cascades: boolean): Node {
    const generations = [320, 220, 120].map((size) => new LayerColor(Color3B.WHITE, size, size));
    generations.forEach((node, i) => {
      node.setPosition(i === 0 ? x : 140, i === 0 ? 120 : 140);
      node.setCascadeColorEnabled(cascades);
      node.setCascadeOpacityEnabled(cascades);
      (generations[i - 1] ?? scene).addChild(node);
    });
    generations[1].setColor({ r: 120, g: 220, b: 255 });
    return generations[0];
  }

  const parents = [family(50, true), family(510, false)];
  const setOpacity = (opacity: number): void => parents.forEach((node) => node.setOpacity(opacity));
  const setBlue = (b: number): void =>
    parents.forEach((node) => node.setColor({ r: 255, g: 190, b }));
  setOpacity(160);
  setBlue(80);
  panel.slider('Parent opacity', 0, 255, 160, setOpacity);
  panel.slider('Parent blue', 0, 255, 80, setBlue);
}
