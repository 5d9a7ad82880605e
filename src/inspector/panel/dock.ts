/** What is docked along the bottom of the window for each canvas, and the styles that it had. */
interface Dock {
  readonly elements: Set<HTMLElement>;
  readonly observer: ResizeObserver;
  readonly formerStyle: Pick<CSSStyleDeclaration, 'maxHeight' | 'marginBottom'>;
}

const docks = /* @__PURE__ */ new WeakMap<HTMLCanvasElement, Dock>();

/**
 * Stacks an element of fixed position at the bottom of the window, and keeps the canvas short
 * enough to fit above it. @returns A function that undoes that.
 */
export function dockBelow(canvas: HTMLCanvasElement, element: HTMLElement): () => void {
  const { maxHeight, marginBottom } = canvas.style;
  const dock = docks.get(canvas) ?? {
    elements: new Set(),
    // In the next frame, as a size that changes while sizes are being reported is an error.
    observer: new ResizeObserver(() => requestAnimationFrame(() => arrange(canvas))),
    formerStyle: { maxHeight, marginBottom },
  };
  docks.set(canvas, dock);
  dock.elements.add(element);
  dock.observer.observe(element);
  arrange(canvas);
  return () => {
    dock.elements.delete(element);
    dock.observer.unobserve(element);
    element.style.bottom = '';
    arrange(canvas);
  };
}

function arrange(canvas: HTMLCanvasElement): void {
  const dock = docks.get(canvas);
  if (!dock) return;
  let height = 0;
  for (const element of dock.elements) {
    element.style.bottom = `${height}px`;
    // Rounded down, so that no sliver of the page shows between the two.
    height += Math.floor(element.getBoundingClientRect().height);
  }
  // The margin moves a canvas that the page centres.
  const room = { maxHeight: `calc(100dvh - ${height}px)`, marginBottom: `${height}px` };
  Object.assign(canvas.style, height > 0 ? room : dock.formerStyle);
  if (dock.elements.size === 0) docks.delete(canvas);
}
