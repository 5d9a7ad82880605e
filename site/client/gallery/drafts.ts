// Edits last as long as the tab, so that a look at another example or at the manual loses none.
import type { Files } from '../player/host.ts';

const keyOf = (name: string): string => `copra-draft:${name}`;

export function loadDraft(name: string): Files {
  return JSON.parse(sessionStorage.getItem(keyOf(name)) ?? '{}') as Files;
}

export function saveDraft(name: string, changed: Files): void {
  sessionStorage.setItem(keyOf(name), JSON.stringify(changed));
}
