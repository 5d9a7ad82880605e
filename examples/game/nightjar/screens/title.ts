import {
  Animate,
  assets,
  DelayTime,
  EaseBackOut,
  EaseSineInOut,
  FadeIn,
  FadeOut,
  MoveBy,
  RepeatForever,
  Sequence,
  Sprite,
} from 'copra';
import { MIDDLE, PALETTE } from '../look.ts';
import { cross } from '../play/flights.ts';
import { lightEngine } from '../play/ship.ts';
import { saved } from '../saved.ts';
import { Screen } from './screen.ts';
import { button, column, mainButton, text } from './widgets.ts';

const HELP = `Fly with a finger, the arrows or a pad.
Gems charge the nova. Fire it with a
second finger, Space or pad button A.`;

export class TitleScene extends Screen {
  override init(): void {
    const { field, flow } = this;
    const ship = new Sprite('nightjar');
    lightEngine(ship);
    ship.setScale(1.5);
    ship.setPosition(MIDDLE, 560);
    ship.runAction(new EaseBackOut(new MoveBy(1, { x: 0, y: 220 })));
    const bob = new EaseSineInOut(new MoveBy(1.4, { x: 0, y: 22 }));
    ship.runAction(new RepeatForever(new Sequence(bob, bob.reverse())));
    field.addChild(ship);
    this.schedule(() => this.#sendMoths(), 0.7);

    const name = text('Nightjar', 104);
    name.getVirtualRenderer().enableShadow(PALETTE.teal, { x: 0, y: -6 });
    const { best } = saved;
    field.addChild(
      column(1050, 12, name, text(best ? `Best ${best}` : 'Clear the hive', 32, PALETTE.gold)),
    );
    field.addChild(
      column(420, 24, mainButton('Play', flow.play), button('Settings', flow.openSettings)),
    );
    const help = text(HELP, 24, PALETTE.haze);
    help.getVirtualRenderer().setLineSpacing(10);
    field.addChild(column(170, 0, help));
  }

  /** Two files from the hive cross behind the ship. */
  #sendMoths(): void {
    for (const flight of [cross(-1, 900), cross(1, 700)]) {
      const moth = new Sprite('moth-open');
      moth.setScale(0.6);
      moth.setColor(PALETTE.haze);
      moth.setOpacity(0);
      moth.setPosition(flight.from);
      moth.runAction(new RepeatForever(new Animate(assets.get('animation', 'moth'))));
      moth.runAction(new Sequence(new FadeIn(0.8), new DelayTime(5.4), new FadeOut(0.8)));
      moth.runAction(flight.plan(moth));
      this.field.addChild(moth, -1);
    }
  }
}
