// The page of the UI probe. Neither peer has widgets, so there is nothing to race.
import { Button, CheckBox, HBox, ListView, ScrollView, Slider, Text, VBox } from 'copra';
import { DT, HEIGHT, WIDTH } from '../../engines.js';

const SIZE = { width: WIDTH / 2, height: HEIGHT };
const ROW = 40;
/** Points that the wheel turns in each frame: a third of a row. */
const PACE = 13;

function settingsRow(index) {
  const row = new HBox();
  for (const widget of [new Text(`Setting ${index}`), new Slider(), new CheckBox()])
    row.place(widget);
  return row;
}

const screens = {
  list(count, lengths) {
    const list = new ListView(SIZE);
    list.setSource({
      count,
      itemLength: lengths === 'varied' ? (index) => ROW + (index % 3) * 8 : ROW,
      create: () => new Button(),
      // Titles of one length, so that the text costs the same wherever the list stands.
      bind: (row, index) => row.setTitleText(`Row ${String(index).padStart(6, '0')}`),
    });
    list.jumpToPercentVertical(50);
    return list;
  },
  buttons(count) {
    const view = new ScrollView(SIZE);
    view.setLayoutType('vertical');
    for (let i = 0; i < count; i++) view.place(Button.createWithTitle(`Row ${i}`));
    view.jumpToPercentVertical(50);
    return view;
  },
  settings(count) {
    const page = new VBox();
    for (let i = 0; i < count; i++) page.place(settingsRow(i));
    return page;
  },
};

function widgets({ director, scene }) {
  let frame = 0;
  return {
    step() {},
    /** Mean milliseconds for a frame in which the wheel turns, down and up by turns. */
    frameCost(screen, frames, ...size) {
      scene.removeAllChildren();
      const view = screens[screen](...size);
      scene.addChild(view);
      const places = new Set();
      const run = (count) => {
        for (let i = 0; i < count; i++) {
          const scrollY = frame++ % 100 < 50 ? PACE : -PACE;
          director.input.send({ type: 'mouse', phase: 'scroll', x: 50, y: 50, scrollY });
          director.mainLoop(DT);
          places.add(view.getScrolledPercentVertical?.());
        }
      };
      run(100);
      const start = performance.now();
      run(frames);
      if (view instanceof ScrollView && places.size < 50) throw new Error('It did not scroll.');
      return (performance.now() - start) / frames;
    },
  };
}

export default {
  widgets: { entrants: { copra: widgets } },
};
