export type Item = 'sword' | 'ember' | 'key' | 'berry';

export const HEARTS = 4;
export const EMBERS = 3;

/** What the hero has. */
export class Belongings {
  hearts = HEARTS;
  /** One entry for each thing, in the order of finding. */
  readonly items: Item[] = ['sword'];

  count(item: Item): number {
    return this.items.filter((each) => each === item).length;
  }

  /** @returns Whether there was one to use up. */
  spend(item: Item): boolean {
    const index = this.items.lastIndexOf(item);
    if (index >= 0) this.items.splice(index, 1);
    return index >= 0;
  }

  /** @returns Whether a berry was eaten. None is wasted on full hearts. */
  eatBerry(): boolean {
    const eats = this.hearts < HEARTS && this.spend('berry');
    if (eats) this.hearts++;
    return eats;
  }
}
