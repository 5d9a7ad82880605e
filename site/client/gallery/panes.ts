import { find, press } from '../dom.ts';

/** A narrow window has room for only one of the result and the code. */
export function showPane(pane: string): void {
  find('#workbench').dataset.pane = pane;
  press(find('#panes'), pane);
}

/** In a wide one, the line between them is moved by a drag or by the arrow keys. */
export function enableDivider(): void {
  const [workbench, divider] = [find('#workbench'), find('#divider')];
  function moveTo(x: number): void {
    const { left, width } = workbench.getBoundingClientRect();
    const percent = Math.min(Math.max((100 * (x - left)) / width, 25), 70);
    workbench.style.setProperty('--code-width', `${100 - percent}%`);
    divider.ariaValueNow = percent.toFixed();
  }
  divider.onpointerdown = (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  };
  divider.onpointermove = ({ pointerId, x }) => {
    if (divider.hasPointerCapture(pointerId)) moveTo(x);
  };
  divider.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -40, ArrowRight: 40 }[key];
    if (step) moveTo(find('#code').getBoundingClientRect().left + step);
  };
}
