import { Director, HBox, RichText, type RichValues, SafeArea } from 'copra';
import { PALETTE, smoothSprite } from '../look.ts';
import { playEffect } from '../sound.ts';

/** The seconds that a page takes to appear. Chinese says as much in a third of the letters. */
const PAGE_SECONDS = 2;

/** The keeper's words, a page at a time. A tap or a key shows the rest of a page, and then the next. */
export class Dialogue extends SafeArea {
  readonly text = new RichText();
  readonly #pages: string[];
  readonly #values: RichValues;
  readonly #close: () => void;

  constructor(pages: readonly string[], values: RichValues, close: () => void) {
    super();
    this.#pages = [...pages];
    this.#values = values;
    this.#close = close;
  }

  override init(): void {
    this.setModal(true);
    this.on('tap', () => this.#advance());

    const { width } = Director.getInstance().getWinSize();
    const size = width < 300 ? { width: width - 12, height: 76 } : { width: 288, height: 54 };
    const box = this.place(new HBox(size), { align: 'bottom', margin: 6 });
    box.setBackGroundColor(PALETTE.panel, 4);
    box.setPadding(6);
    box.setSpacing(8);
    box.setAlignment('left');
    box.place(smoothSprite('portrait.png'));
    box.place(this.text, { grow: 1 });
    box.addClickEventListener(() => this.#advance());
    box.requestFocus();
    this.#advance();
  }

  #advance(): void {
    const { text } = this;
    if (text.isRevealing()) return text.finishReveal();
    const page = this.#pages.shift();
    if (page === undefined) return this.#close();
    text.setString(page, this.#values);
    text.reveal(text.getLetterCount() / PAGE_SECONDS, (count) => {
      if (count % 3 === 1) playEffect(this, 'letter');
    });
  }
}
