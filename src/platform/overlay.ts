/** What widgets need of a page: elements that stand for them, real text inputs, and the safe area. */
import type { Rgba } from '../math/color.ts';
import type { Rect } from '../math/rect.ts';
import type { Point } from '../math/vec2.ts';
import type { EventName } from '../support/event-name.ts';

/** As ARIA names them, but for `text`, which is only read. */
export type Role =
  | 'button'
  | 'checkbox'
  | 'slider'
  | 'textbox'
  | 'group'
  | 'text'
  | 'link'
  | 'img'
  | 'radio'
  | 'radiogroup'
  | 'progressbar';

export interface Insets {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** How a text input behaves and looks. Lengths are in the widget's points. */
export interface TextInputState {
  readonly text: string;
  readonly placeholder: string;
  readonly password: boolean;
  readonly inputMode: string;
  readonly returnType: string;
  /** As the CSS `font` property takes it. */
  readonly font: string;
  readonly color: Rgba;
  readonly align: string;
  readonly padding: Insets;
  /** What the field would keep of a text, given where the new part ends. */
  limit(text: string, caret: number): string;
}

/** What a widget says of itself. */
export interface Semantics {
  readonly role: Role;
  readonly name: string;
  readonly checked?: boolean;
  readonly value?: number;
  readonly max?: number;
  readonly entry?: TextInputState;
}

export interface ElementState extends Semantics {
  readonly id: number;
  readonly enabled: boolean;
  readonly isTabStop: boolean;
  readonly focused: boolean;
  /** 0-1. */
  readonly opacity: number;
  readonly width: number;
  readonly height: number;
  /** A CSS matrix, from points off the widget's top left to CSS pixels off the canvas's. Null off screen. */
  readonly matrix: readonly number[] | null;
  /** The part that no scroll view hides, in the widget's space. Given for a text field. */
  readonly exposed?: Rect;
}

/** Where the page's focus is: with this game or nowhere, on another element, or in another window. */
export type PageFocus = 'game' | 'page' | 'outside';

/** What a page tells the widgets. Recordings store these, so their fields never change. */
export type OverlayInput =
  | { readonly act: 'focus'; readonly id: number | null }
  | { readonly act: 'activate' | 'return'; readonly id: number }
  | { readonly act: 'value'; readonly id: number; readonly value: number }
  | {
      readonly act: 'text';
      readonly id: number;
      readonly text: string;
      /** In UTF-16 units. */
      readonly caret: number;
      readonly composing: boolean;
    }
  | { readonly act: 'pageFocus'; readonly at: PageFocus }
  /** The page moves the focus itself for the Tab that follows. */
  | { readonly act: 'tab' }
  /** CSS pixels of the canvas that a notch or a system bar covers. */
  | ({ readonly act: 'insets' } & Insets);

/** The custom input that carries them. */
export const OVERLAY_INPUT: EventName<OverlayInput> = 'copra:ui';

export interface Overlay {
  /** Whether its canvas is in a page. */
  isShown(): boolean;
  /**
   * Says which widgets there are, and which has the focus. A widget gets its element with its first state.
   * @param ids In reading order.
   */
  show(ids: readonly number[], states: readonly ElementState[], focused?: ElementState): void;
  /** Describes more of those widgets. */
  update(states: readonly ElementState[]): void;
  /** Changes the element with the focus, and keeps it over a canvas that has moved. */
  updateFocused(state: ElementState): void;
  /** Whether Tab stops on the canvas itself. */
  setCanvasTabStop(stops: boolean): void;
  destroy(): void;
}

/** Gives the text field that a tap at a point of the screen would open. */
export type FieldFinder = (location: Point) => ElementState | undefined;
