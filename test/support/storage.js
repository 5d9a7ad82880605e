import { UserDefault } from 'copra';
import { onTestFinished, vi } from 'vitest';

const refuse = () => {
  throw new DOMException('No room.', 'QuotaExceededError');
};

/** Stands in for `localStorage` until the test ends. @returns Its items. */
export function fakeStorage(initial = {}, { isFull = false, isBlocked = false } = {}) {
  const items = { ...initial };
  UserDefault.clearMemory();
  vi.stubGlobal('localStorage', {
    getItem: isBlocked ? refuse : (key) => items[key] ?? null,
    setItem: isBlocked || isFull ? refuse : (key, value) => (items[key] = value),
    removeItem: isBlocked ? refuse : (key) => delete items[key],
  });
  onTestFinished(() => {
    vi.unstubAllGlobals();
    UserDefault.clearMemory();
  });
  return items;
}
