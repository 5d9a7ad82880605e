import { Button, HBox, RichText, SafeArea, Scene, Text, VBox } from 'copra';
import { CHINESE, ENGLISH, type Words } from '../words.ts';
import { makeHilltop } from './hilltop.ts';
import { makeNightSky } from './night-sky.ts';

const LOGO =
  '<font size="26" color="#ffbe50"><b>Wicklight</b></font> <img src="ember" height="20"/>';

/** Choosing a language starts the game. */
export class TitleScene extends Scene {
  readonly #play: (words: Words) => void;

  constructor(play: (words: Words) => void) {
    super();
    this.#play = play;
  }

  override init(): void {
    const screen = new SafeArea();
    this.addChild(makeNightSky());
    this.addChild(makeHilltop({ isLit: false }));
    this.addChild(screen);

    const page = screen.place(new VBox(), { align: 'center', margin: { bottom: 46 } });
    page.setAlignment('center');
    page.setSpacing(4);
    page.place(new RichText(LOGO));
    const choices = page.place(new HBox(), { margin: { bottom: 4 } });
    choices.setSpacing(8);
    for (const words of [ENGLISH, CHINESE]) {
      const button = choices.place(Button.createWithTitle(words.language, () => this.#play(words)));
      if (words === ENGLISH) button.requestFocus();
      page.place(new Text(words.help, undefined, 7)).setTextHorizontalAlignment('center');
    }
  }
}
