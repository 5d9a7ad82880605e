import { find, press } from '../dom.ts';

/** A narrow window has room for only one of the result and the code. */
export function showPane(pane: string): void {
  find('#workbench').dataset.pane = pane;
  press(find('#panes'), pane);
}
