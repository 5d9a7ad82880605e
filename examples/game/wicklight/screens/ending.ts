import { assets, Button, RichText, SafeArea, Scene, TextHAlignment, VBox } from 'copra';
import { manifest } from '../manifest.ts';
import { playEffect } from '../sound.ts';
import { VideoBackdrop } from '../ui/video.ts';
import type { Words } from '../words.ts';
import { makeHilltop } from './hilltop.ts';

export class EndingScene extends Scene {
  readonly #text: RichText;
  readonly #again: Button;

  constructor(words: Words, seconds: number, again: () => void) {
    super();
    this.#text = new RichText(words.ending, { seconds: Math.round(seconds) });
    this.#again = Button.createWithTitle(words.again, again);
  }

  override init(): void {
    const screen = new SafeArea();
    this.addChild(new VideoBackdrop(`${assets.root}${manifest.files['aurora.webm'].url}`));
    this.addChild(makeHilltop({ isLit: true }));
    this.addChild(screen);

    const page = screen.place(new VBox(), { align: 'top', margin: 14 });
    page.setAlignment('center');
    page.setSpacing(8);
    page.place(this.#text).setHorizontalAlignment(TextHAlignment.CENTER);
    page.place(this.#again).requestFocus();
  }

  override onEnterTransitionDidFinish(): void {
    super.onEnterTransitionDidFinish();
    playEffect(this, 'fanfare');
  }
}
