import { Node, pauseTree, resumeTree, SafeArea, Scene } from 'copra';
import { EMBERS } from '../belongings.ts';
import { Bag } from '../ui/bag.ts';
import { Controls } from '../ui/controls.ts';
import { Dialogue } from '../ui/dialogue.ts';
import { makeHud } from '../ui/hud.ts';
import type { Speech, Words } from '../words.ts';
import { Valley } from '../world/valley.ts';

/** The valley and its controls, which stand still while a dialogue or the bag is open. */
export class PlayScene extends Scene {
  readonly valley = new Valley((speech) => this.#say(speech));
  /** The dialogue or the bag. */
  overlay: Node | null = null;
  readonly #action = new Node();
  readonly #controls: Controls;
  readonly #words: Words;
  readonly #win: (seconds: number) => void;

  constructor(words: Words, win: (seconds: number) => void) {
    super();
    this.#words = words;
    this.#win = win;
    this.#controls = new Controls(this.valley, words.bag, () =>
      this.#open(new Bag(this.valley.belongings, words, () => this.#close())),
    );
  }

  override init(): void {
    const corners = new SafeArea();
    corners.place(makeHud(this.valley.belongings), { align: 'top-left', margin: 4 });
    this.#action.addChild(this.valley);
    this.#action.addChild(this.#controls);
    this.addChild(this.#action);
    this.addChild(corners);
  }

  override onEnterTransitionDidFinish(): void {
    super.onEnterTransitionDidFinish();
    this.#say('greeting');
  }

  #say(speech: Speech): void {
    const missing = EMBERS - this.valley.belongings.count('ember');
    const dialogue = new Dialogue(this.#words[speech], { missing }, () => {
      this.#close();
      if (speech === 'thanks') this.#win(this.valley.seconds);
    });
    this.#open(dialogue);
  }

  #open(overlay: Node): void {
    pauseTree(this.#action);
    this.#controls.setVisible(false);
    this.overlay = overlay;
    this.addChild(overlay);
  }

  #close(): void {
    this.overlay!.removeFromParent();
    this.overlay = null;
    this.#controls.setVisible(true);
    resumeTree(this.#action);
  }
}
