import { clamp, UserDefault } from 'copra';

const store = new UserDefault('nightjar');

/** What outlasts the page. Volumes run 0-100. */
export const saved = {
  get best(): number {
    return Math.max(store.getIntegerForKey('best'), 0);
  },
  set best(points: number) {
    store.setIntegerForKey('best', points);
  },

  get music(): number {
    return clamp(store.getIntegerForKey('music', 60), 0, 100);
  },
  set music(volume: number) {
    store.setIntegerForKey('music', volume);
  },

  get effects(): number {
    return clamp(store.getIntegerForKey('effects', 70), 0, 100);
  },
  set effects(volume: number) {
    store.setIntegerForKey('effects', volume);
  },

  get shakes(): boolean {
    return store.getBoolForKey('shakes', true);
  },
  set shakes(shakes: boolean) {
    store.setBoolForKey('shakes', shakes);
  },
};
