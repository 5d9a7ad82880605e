import * as copra from 'copra';
import { expect, test } from 'vitest';
import { solidTexture } from '../support/headless.js';
import { uiGame } from './game.js';

const { Button, Color3B, Label, ListView, Sprite, Text, VBox } = copra;
const SIZE = { width: 200, height: 120 };
const art = solidTexture([255, 255, 255], 30);

/** Calls each of `calls` on a node, with its arguments. */
function set(node, calls, ...children) {
  for (const [name, args] of Object.entries(calls)) node[name](...[args].flat());
  for (const child of children) node.addChild(child);
  return node;
}

const MODELS = {
  button() {
    const button = set(new Button(art), {
      setScale9Enabled: true,
      setTitleText: 'Go',
      setTitleFontSize: 30,
      setEnabled: false,
    });
    set(button.getTitleLabel(), {
      enableOutline: [Color3B.RED, 2],
      enableShadow: [],
      setFontSize: 40,
    });
    return button;
  },
  checkBox: () => copra.CheckBox.createWithTitle('Music', true),
  slider: () =>
    set(new copra.Slider(art, art), { setMaxPercent: 10, setPercent: 7, setContentSize: [300, 0] }),
  text: () =>
    set(new Text('one two three'), {
      setMaxLineWidth: 90,
      setTextHorizontalAlignment: 'right',
      setTextColor: Color3B.GREEN,
    }),
  field: () =>
    set(new copra.TextField('Name'), { setString: 'Ada', setPasswordEnabled: true, setPadding: 2 }),
  image: () => set(new copra.ImageView(art), { setScale9Enabled: true, setContentSize: SIZE }),
  bar: () => set(new copra.LoadingBar(art, 40), { setDirection: 'right' }),
  atlas: () => new copra.TextAtlas('012', art, 10, 10, '0'),
  menu() {
    const items = [
      new copra.MenuItemFont('Play'),
      new copra.MenuItemLabel(new Label('Quit', 'serif', 20)),
      new copra.MenuItemImage(art, art),
      set(new copra.MenuItemToggle(new copra.MenuItemFont('a'), new copra.MenuItemFont('bb')), {
        setSelectedIndex: 1,
      }),
    ];
    return set(new copra.Menu(...items), { alignItemsVertically: [] });
  },
  panel() {
    const panel = set(new copra.RelativeBox(SIZE), {
      setPadding: 9,
      setBackGroundColor: [Color3B.BLUE, 4],
      setRotation: 20,
      setScale: [2, 1],
      setOpacity: 90,
      setClippingEnabled: true,
    });
    const icon = panel.place(set(new Sprite(art), { setFlippedX: true, setColor: Color3B.RED }), {
      align: 'left',
    });
    panel.place(new Label('hi'), { relativeTo: icon, side: 'right' });
    panel.addChild(
      set(new copra.Scale9Sprite(art), {
        setContentSize: [50, 60],
        setPositionNormalized: { x: 0.5, y: 1 },
      }),
      -1,
    );
    return panel;
  },
  grid: () =>
    set(
      new copra.GridBox(2, SIZE),
      { setSpacing: [3, 9] },
      new Text('a'),
      new Text('b'),
      new Text('c'),
    ),
  list() {
    const list = set(
      new ListView(SIZE),
      { setDirection: 'horizontal', setItemsMargin: 7 },
      new Text('a'),
    );
    list.insertCustomItem(new Text('bb'), 0);
    return list;
  },
  source() {
    const bind = (row, index) => row.setString(`${index}`);
    const list = set(new ListView(SIZE), { setPadding: 5 });
    list.setSource({ count: 1, itemLength: 30, create: () => new Text(), bind });
    list.reloadItems(99);
    return list;
  },
  pages: () =>
    set(new copra.PageView(SIZE), { setIndicatorEnabled: true }, new Text('a'), new Text('b')),
};

test.for(Object.keys(MODELS))('a clone of a %s draws just what its model does', (kind) => {
  const { add, drawn, scene } = uiGame();
  const pictureOf = (widget) => {
    scene.removeAllChildren();
    add(widget);
    drawn();
    return drawn().map(({ node, ...item }) => ({ ...item, node: node?.constructor.name }));
  };
  const model = MODELS[kind]();
  const copy = model.clone();
  const picture = pictureOf(model);
  expect(picture.length).toBeGreaterThan(0);
  expect(pictureOf(copy)).toEqual(picture);
  expect(pictureOf(model.clone())).toEqual(picture);
});

test('listeners come along and are given the clone, whose radio buttons are a group of their own', () => {
  const { add, player, step } = uiGame();
  const senders = [];
  const group = new copra.RadioButtonGroup();
  const radios = [new copra.RadioButton(), new copra.RadioButton()];
  for (const radio of radios) group.addRadioButton(radio);
  const button = Button.createWithTitle('Go', (sender) => senders.push(sender));
  const copy = add(set(new VBox(), {}, button, ...radios, group).clone());
  step();
  const [ownButton, first, second] = copy.getChildren();
  player.tap(ownButton);
  player.tap(second);
  expect(senders[0]).toBe(ownButton);
  expect([first, second, ...radios].map((radio) => radio.isSelected())).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test("a game's class is not given its own children twice, and its list clones it for each item", () => {
  class Card extends VBox {
    clicks = 0;
    title = this.place(new Text('?'));
    init() {
      this.button = this.place(Button.createWithTitle('Buy', () => this.clicks++));
    }
    copySpecialProperties(model) {
      super.copySpecialProperties(model);
      this.price = model.price;
    }
  }
  const { add, player, step } = uiGame();
  const model = Object.assign(Card.create(), { price: 5 });
  model.title.setString('Sword');
  model.addChild(new Text('extra'));
  const list = add(new ListView(SIZE), 0, 0);
  list.setItemModel(model);
  const card = list.pushBackDefaultItem();
  step();
  player.tap(card.button);
  expect([card.getChildrenCount(), card.title.getString(), card.price]).toEqual([3, 'Sword', 5]);
  expect([card.clicks, model.clicks]).toEqual([1, 0]);
});

test('a child that cannot be copied is named, and never silently left out', () => {
  const panel = set(new VBox(), {}, set(new copra.DrawNode(), { setName: 'art' }));
  expect(() => panel.clone()).toThrow('DrawNode "art" cannot be copied');
});
