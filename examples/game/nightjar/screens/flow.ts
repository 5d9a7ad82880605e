import {
  type Director,
  type Scene,
  TransitionFade,
  TransitionSlideInL,
  TransitionSlideInR,
} from 'copra';
import { PALETTE } from '../look.ts';
import { playMusic } from '../sound.ts';
import { PlayScene } from './play.ts';
import { type Outcome, ResultScene } from './result.ts';
import { SettingsScene } from './settings.ts';
import { TitleScene } from './title.ts';

/** Which screen leads to which, and how. No screen knows another. */
export class Flow {
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
  }

  makeTitle(): Scene {
    playMusic(this.#director, 'flight');
    return new TitleScene(this);
  }

  readonly showTitle = (): void => this.#fadeTo(this.makeTitle());

  readonly play = (): void => {
    playMusic(this.#director, 'flight');
    this.#fadeTo(new PlayScene(this));
  };

  readonly openSettings = (): void => {
    this.#director.pushScene(new TransitionSlideInR(0.3, new SettingsScene(this)));
  };

  readonly closeSettings = (): void => {
    this.#director.popScene((below) => new TransitionSlideInL(0.3, below));
  };

  showResult(outcome: Outcome): void {
    this.#fadeTo(new ResultScene(this, outcome));
  }

  #fadeTo(scene: Scene): void {
    this.#director.replaceScene(new TransitionFade(0.7, scene, PALETTE.night));
  }
}
