import { Button, Menu, MenuItemFont, PageView, Random } from 'copra';
import { expect, test } from 'vitest';
import { buildForm, OPTIONS } from './form.js';
import { uiGame } from './game.js';

const KEYS = ['Tab', 'Enter', 'Escape', 'End', 'PageUp', 'ArrowUp', 'ArrowDown', 'ArrowRight'];

test.for([1, 2, 3, 4])(
  'two fingers and keys, on widgets that come and go, leave nothing stuck (seed %i)',
  (seed) => {
    const { scene, director, step, key, add } = uiGame(OPTIONS);
    const random = new Random(seed);
    const pick = (choices) => choices[Math.floor(random.range(0, choices.length))];
    const { widgets, state } = buildForm(scene);
    const pages = add(new PageView({ width: 390, height: 150 }), 0, 0);
    for (let i = 0; i < 3; i++) pages.addPage(new Button());
    const items = ['a', 'b'].map((name) => new MenuItemFont(name.repeat(8)));
    add(new Menu(...items), 195, 175).alignItemsHorizontally();
    const all = [...Object.values(widgets), pages, ...items];

    const place = () => ({ x: random.range(0, 390), y: random.range(0, 600) });
    const touch = (phase) =>
      director.input.send({ type: 'touch', phase, id: pick([0, 1]), ...place() });
    const moves = [
      ...['began', 'began', 'moved', 'moved', 'ended', 'cancelled'].map(
        (phase) => () => touch(phase),
      ),
      () => director.input.send({ type: 'mouse', phase: 'scroll', ...place(), scrollY: 300 }),
      () => key(pick(KEYS)),
      () => step(),
      () => pick(all).setVisible(pick([true, true, false])),
      () => pick(all).setEnabled(pick([true, true, false])),
      () => pick(all).setTouchEnabled(pick([true, true, false])),
      () => widgets.list.reloadItems(pick([0, 2, 1000])),
      () => {
        const widget = pick(all);
        const parent = widget.getParent();
        widget.removeFromParent();
        parent.addChild(widget);
      },
    ];
    for (let move = 0; move < 1500; move++) pick(moves)();
    director.input.send({ type: 'page', phase: 'blur' });
    for (const widget of all) widget.setVisible(true);
    step({ dt: 0.1, seconds: 5 });

    const views = [widgets.list, pages];
    expect(
      all.filter((widget) => widget.isHighlighted()).map((widget) => widget.getDescription()),
    ).toEqual([]);
    expect(views.some((view) => view.isScrolling() || view.isAutoScrolling())).toBe(false);
    expect(0 - pages.getInnerContainerPosition().x).toBe(390 * pages.getCurrentPageIndex());
    expect(state().scrolled).toSatisfy((percent) => percent >= 0 && percent <= 100);
    expect(state().log.length).toBeGreaterThan(0);
  },
);
