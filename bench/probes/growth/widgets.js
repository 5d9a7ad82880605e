// Layouts, lists and widgets.
import { after, flat, idle, many, placeOf, scatter, sized, so } from './props.js';

const SCREEN = { width: 960, height: 640 };

export function widgetJobs(c, { director, sprite, add, crowd, each }) {
  const player = new c.SimulatedPlayer(director);
  const wheel = (round) => player.scroll({ x: 50, y: 50 }, { x: 0, y: round % 20 < 10 ? 13 : -13 });
  const button = (i) => c.Button.createWithTitle(`Row ${i}`);
  const rebuilding = (make, fill) => (count) =>
    after(
      () => director.getRunningScene().removeAllChildren(),
      () => so(add(make()), (node) => many(count, (i) => fill(node, i))),
    );

  return {
    'UI, buttons at rest': sized(200, each(idle, button)),
    'UI, box built': sized(
      100,
      rebuilding(
        () => new c.VBox(),
        (box, i) => box.place(button(i)),
      ),
    ),
    'UI, box with one row resized': sized(200, (count) => {
      const box = add(new c.VBox());
      const rows = many(count, (i) => so(button(i), (row) => box.place(row)));
      return (round) => rows[scatter(round, count)].setContentSize(99, 20 + (round % 9));
    }),
    'UI, list built': sized(
      100,
      rebuilding(
        () => new c.ListView(SCREEN),
        (list, i) => list.pushBackCustomItem(button(i)),
      ),
    ),
    'UI, list scrolling': sized(200, (count) => {
      const list = add(new c.ListView(SCREEN));
      many(count, (i) => list.pushBackCustomItem(button(i)));
      return (round) => wheel(round);
    }),
    'UI, recycling list scrolling': flat((count) => {
      const bind = (row, i) => row.setTitleText(`Row ${i}`);
      add(new c.ListView(SCREEN)).setSource({ count, itemLength: 40, create: button, bind });
      return (round) => wheel(round);
    }),
    'UI, menu tapped': sized(200, (count) => {
      crowd(count, () => new c.MenuItemSprite(sprite()), add(new c.Menu()));
      return (round) => player.tap(placeOf(round));
    }),
    'UI, sliders moving': sized(
      200,
      each(
        (slider, n) => slider.setPercent(n % 100),
        () => new c.Slider(),
      ),
    ),
    'UI, check boxes toggled': sized(
      200,
      each(
        (box, n) => box.setSelected(n % 2 === 0),
        () => new c.CheckBox(),
      ),
    ),
    'UI, text fields filled': sized(
      60,
      each(
        (field, n) => field.setString(`Name ${n}`),
        () => new c.TextField(),
      ),
    ),
    'UI, pages turning': sized(200, (count) => {
      const pages = add(new c.PageView(SCREEN));
      many(count, () => pages.addPage(new c.Layout()));
      return (round) => pages.scrollToPage(round % 7);
    }),
  };
}
