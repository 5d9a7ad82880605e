import { HBox, Sprite } from 'copra';
import { type Belongings, EMBERS, HEARTS } from '../belongings.ts';

/** A row of the hearts, the embers found and to find, and the key. */
export function makeHud(belongings: Belongings): HBox {
  const row = new HBox();
  row.setSpacing(2);
  row.setPadding(3);
  row.setAlignment('center');
  row.setBackGroundColor({ r: 22, g: 24, b: 52, a: 150 }, 3);
  const hearts = Array.from({ length: HEARTS }, () => row.place(new Sprite('heart')));
  const embers = Array.from({ length: EMBERS }, () => row.place(new Sprite('ember')));
  const key = row.place(new Sprite('key'));

  function show(): void {
    hearts.forEach((heart, i) =>
      heart.setSpriteFrame(i < belongings.hearts ? 'heart' : 'heart-lost'),
    );
    embers.forEach((ember, i) => ember.setOpacity(i < belongings.count('ember') ? 255 : 60));
    key.setVisible(belongings.count('key') > 0);
  }
  show();
  row.schedule(show);
  return row;
}
