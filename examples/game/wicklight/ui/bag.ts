import {
  Button,
  CheckBox,
  EventListenerKeyboard,
  GridBox,
  HBox,
  RelativeBox,
  RichText,
  SafeArea,
  Sprite,
  Text,
  VBox,
} from 'copra';
import type { Belongings, Item } from '../belongings.ts';
import { PALETTE } from '../look.ts';
import { playEffect } from '../sound.ts';
import type { Words } from '../words.ts';
import { BAG_KEYS } from './controls.ts';

const ITEMS: Item[] = ['sword', 'ember', 'key', 'berry'];
/** Seconds for a frame, when the battery is spared. */
const SLOW_FRAME = 1 / 30;

/** The inventory, and the one setting. Pressing a thing says what it is, and eats it if it can. */
export class Bag extends SafeArea {
  readonly #belongings: Belongings;
  readonly #words: Words;
  readonly #close: () => void;
  readonly #caption = new RichText();

  constructor(belongings: Belongings, words: Words, close: () => void) {
    super();
    this.#belongings = belongings;
    this.#words = words;
    this.#close = close;
  }

  override onEnter(): void {
    super.onEnter();
    const [director, words] = [this.getDirector()!, this.#words];
    this.setModal(true);

    const panel = this.place(new VBox({ width: 210, height: 0 }), { align: 'center' });
    panel.setBackGroundColor(PALETTE.panel, 4);
    panel.setPadding(8);
    panel.setSpacing(7);
    panel.setAlignment('center');
    panel.place(new Text(words.bag, undefined, 12));

    const grid = panel.place(new GridBox(ITEMS.length, { width: 40, height: 36 }));
    grid.setSpacing(4);
    const slots = ITEMS.map((item) => grid.place(this.#makeSlot(item), { stretch: true }));
    slots[0].requestFocus();
    panel.place(this.#caption);
    this.#describe('sword');

    const row = panel.place(new HBox());
    row.setSpacing(12);
    row.setAlignment('center');
    const isSaving = director.getAnimationInterval() === SLOW_FRAME;
    const saver = row.place(CheckBox.createWithTitle(words.battery, isSaving));
    saver.addEventListener(() =>
      director.setAnimationInterval(saver.isSelected() ? SLOW_FRAME : 0),
    );
    row.place(Button.createWithTitle(words.close, this.#close));

    const keys = new EventListenerKeyboard();
    keys.onKeyPressed = (code, event) => {
      if (!BAG_KEYS.includes(code)) return;
      // Or the controls, which closing wakes, would open the bag again.
      event.stopPropagation();
      this.#close();
    };
    this.getEventDispatcher().addEventListenerWithSceneGraphPriority(keys, this);
  }

  #makeSlot(item: Item): RelativeBox {
    const slot = new RelativeBox();
    slot.setBackGroundColor(PALETTE.slot, 3);
    slot.setName(item);
    slot.setAccessibleName(this.#words.items[item].name);
    const icon = slot.place(new Sprite(item), { align: 'center' });
    icon.setScale(2);
    const count = slot.place(new Text(), { align: 'bottom-right', margin: { right: 2 } });

    const showCount = (): void => {
      count.setString(this.#belongings.count(item));
      icon.setOpacity(this.#belongings.count(item) > 0 ? 255 : 60);
    };
    showCount();
    slot.addClickEventListener(() => {
      this.#describe(item);
      if (item === 'berry' && this.#belongings.eatBerry()) playEffect(this, 'pickup');
      showCount();
    });
    return slot;
  }

  #describe(item: Item): void {
    this.#caption.setString('<b>{name}</b>  {about}', this.#words.items[item]);
  }
}
