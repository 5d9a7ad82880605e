const KILLS_PER_LEVEL = 15;
const MAX_MULTIPLIER = 8;

/** Points, and the streak of kills without a scratch that multiplies them. */
export class Score {
  points = 0;
  streak = 0;

  get multiplier(): number {
    return Math.min(1 + Math.floor(this.streak / KILLS_PER_LEVEL), MAX_MULTIPLIER);
  }

  /** @returns What they came to. */
  add(points: number): number {
    const earned = points * this.multiplier;
    this.points += earned;
    return earned;
  }
}
