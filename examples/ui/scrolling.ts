/** A list of 100,000 rows that has a dozen nodes, a page view, and a scroll view with shelves that scroll the other way. Drag, throw, turn the wheel or use the arrows. */
import { Button, HBox, Layout, ListView, PageView, ScrollView, Text, VBox } from 'copra';
import type { Setup } from '../gallery/example.ts';

const CARD = { r: 38, g: 44, b: 62 };
const HUES = [
  { r: 196, g: 72, b: 104 },
  { r: 32, g: 132, b: 112 },
  { r: 124, g: 84, b: 212 },
];

export default function ({ scene, panel }: Setup): void {
  const screen = new HBox({ width: 960, height: 640 });
  screen.setPadding(24);
  screen.setSpacing(24);
  scene.addChild(screen);
  const list = screen.place(longList(), { stretch: true, grow: 2 });
  const right = screen.place(new VBox(), { stretch: true, grow: 3 });
  right.setSpacing(24);
  right.place(pages(), { stretch: true, grow: 2 });
  right.place(shelves(), { stretch: true, grow: 3 });
  panel.slider('row', 0, 99_999, 0, (row) => list.jumpToItem(Math.round(row)));
}

function longList(): ListView {
  const list = new ListView();
  list.setAccessibleName('Levels');
  list.setItemsMargin(8);
  list.setSource({
    count: 100_000,
    itemLength: 56,
    create() {
      const row = new Button();
      row.setTheme({ accent: CARD });
      return row;
    },
    bind(row, index) {
      row.setTitleText(`Level ${index + 1}`);
      row.addClickEventListener(() => row.setTitleText('Chosen'));
    },
  });
  return list;
}

function pages(): PageView {
  const view = new PageView();
  view.setIndicatorEnabled(true);
  view.setItemsMargin(16);
  ['Swipe me', 'Once more', 'The last page'].forEach((words, i) => {
    const page = new Layout(Layout.Type.RELATIVE);
    page.setBackGroundColor(HUES[i], 16);
    page.place(new Text(words, undefined, 40), { align: 'center' });
    view.addPage(page);
  });
  return view;
}

function shelves(): ScrollView {
  const view = new ScrollView();
  view.setBackGroundColor(CARD);
  view.setLayoutType(Layout.Type.VERTICAL);
  view.setPadding(16);
  view.setSpacing(12);
  ['Ships', 'Weapons', 'Shields', 'Paints'].forEach((name, i) => {
    view.place(new Text(name));
    const shelf = view.place(new ListView({ width: 0, height: 84 }), { stretch: true });
    shelf.setDirection(ScrollView.Direction.HORIZONTAL);
    shelf.setItemsMargin(12);
    for (let item = 1; item <= 12; item++) {
      const button = Button.createWithTitle(String(item));
      button.setTheme({ accent: HUES[i % HUES.length] });
      button.setContentSize(96, 72);
      shelf.pushBackCustomItem(button);
    }
  });
  return view;
}
