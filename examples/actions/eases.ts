/** Each square is moved up by an ease while it crosses its cell at a steady pace. The dots mark where it has been. */
import * as copra from 'copra';
import {
  DelayTime,
  type FiniteTimeAction,
  LayerColor,
  MoveBy,
  Node,
  Place,
  RepeatForever,
  type Rgba,
  Sequence,
  Spawn,
} from 'copra';
import type { Setup } from '../gallery/example.ts';

const classes = { ...copra };
const FAMILIES = [
  'Sine',
  'QuadraticAction',
  'CubicAction',
  'QuinticAction',
  'Exponential',
  'CircleAction',
  'Back',
  'Elastic',
  'Bounce',
] as const;
const FORMS = [
  ['In', { r: 240, g: 110, b: 100 }],
  ['Out', { r: 100, g: 210, b: 140 }],
  ['InOut', { r: 100, g: 160, b: 250 }],
] as const;

function square(parent: Node, color: Rgba, size: number): Node {
  const node = new LayerColor(color, size, size);
  node.setIgnoreAnchorPointForPosition(false);
  parent.addChild(node);
  return node;
}

export default function ({ scene, panel }: Setup): void {
  panel.text(`Columns: ${FAMILIES.join(', ')}. Rows: In, Out, InOut.`);
  FAMILIES.forEach((family, column) => {
    FORMS.forEach(([form, color], row) => {
      const cell = new LayerColor({ r: 44, g: 50, b: 68 }, 84, 120);
      cell.setPosition(22 + column * 104, 460 - row * 200);
      scene.addChild(cell);

      const climb: FiniteTimeAction = new Spawn(
        new MoveBy(2, { x: 84, y: 0 }),
        new classes[`Ease${family}${form}`](new MoveBy(2, { x: 0, y: 120 })),
      );
      // An action can be set to any moment by hand.
      for (let i = 0; i <= 80; i++) {
        const still = climb.clone();
        still.startWithTarget(square(cell, color, 3));
        still.update(i / 80);
      }
      const round = new Sequence(new Place({ x: 0, y: 0 }), climb, new DelayTime(0.5));
      square(cell, { r: 240, g: 240, b: 245 }, 12).runAction(new RepeatForever(round));
    });
  });
}
