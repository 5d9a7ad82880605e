import { ActionFloat, EaseCubicActionOut, FadeTo, RepeatForever, Sequence } from 'copra';
import { PALETTE } from '../look.ts';
import { saved } from '../saved.ts';
import type { Flow } from './flow.ts';
import { Screen } from './screen.ts';
import { button, column, mainButton, text } from './widgets.ts';

export interface Outcome {
  readonly won: boolean;
  readonly points: number;
  readonly isRecord: boolean;
}

export class ResultScene extends Screen {
  readonly outcome: Outcome;

  constructor(flow: Flow, outcome: Outcome) {
    super(flow);
    this.outcome = outcome;
  }

  override init(): void {
    const { field, flow } = this;
    const { won, points, isRecord } = this.outcome;
    const heading = won
      ? text('Hive cleared', 68, PALETTE.teal)
      : text('Shot down', 72, PALETTE.coral);
    const total = text('0', 110);
    total.runAction(
      new EaseCubicActionOut(
        new ActionFloat(1.5, 0, points, (shown) => total.setString(Math.round(shown))),
      ),
    );
    const best = text(isRecord ? 'New best!' : `Best ${saved.best}`, 36, PALETTE.gold);
    if (isRecord)
      best.runAction(new RepeatForever(new Sequence(new FadeTo(0.4, 90), new FadeTo(0.4, 255))));

    field.addChild(column(850, 36, heading, total, best));
    field.addChild(
      column(420, 24, mainButton('Play again', flow.play), button('Menu', flow.showTitle)),
    );
    this.onBack(flow.showTitle);
  }
}
