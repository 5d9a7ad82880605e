import type { Rgba } from '../math/color.ts';
import { nonNegative, show } from '../support/checks.ts';
import type { FontSource } from '../text/font-source.ts';
import { checkColor } from '../text/style.ts';

/** How widgets look without art. Lengths are in points. */
export interface Theme {
  readonly font: FontSource;
  readonly fontSize: number;
  /** Of a button, a slider, a check box and a text field. */
  readonly height: number;
  readonly radius: number;
  readonly text: Rgba;
  /** Placeholders, outlines and scroll bars. */
  readonly muted: Rgba;
  /** Buttons, and whatever is filled or ticked. */
  readonly accent: Rgba;
  readonly onAccent: Rgba;
  /** Tracks, empty boxes and text fields. */
  readonly surface: Rgba;
  readonly focus: Rgba;
}

let current: Theme = {
  font: 'system-ui, sans-serif',
  fontSize: 24,
  height: 56,
  radius: 12,
  text: { r: 240, g: 243, b: 250 },
  muted: { r: 150, g: 160, b: 184 },
  accent: { r: 56, g: 104, b: 232 },
  onAccent: { r: 255, g: 255, b: 255 },
  surface: { r: 54, g: 61, b: 82 },
  focus: { r: 255, g: 208, b: 84 },
};

export function getTheme(): Theme {
  return current;
}

/** Changes the given parts, for the widgets that are made from now on. */
export function setTheme(changes: Partial<Theme>): void {
  current = changeTheme(current, changes);
}

export function changeTheme(theme: Theme, changes: Partial<Theme>): Theme {
  for (const [key, value] of Object.entries(changes)) {
    if (!Object.hasOwn(theme, key)) {
      const parts = Object.keys(theme).join(', ');
      throw new TypeError(`setTheme: a theme has no ${show(key)}. It has ${parts}.`);
    }
    if (typeof theme[key as keyof Theme] === 'number')
      nonNegative('setTheme', key, value as number);
    else if (key !== 'font') checkColor(value as Rgba);
  }
  return { ...theme, ...changes };
}
