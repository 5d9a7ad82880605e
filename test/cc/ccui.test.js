import { cc, ccui } from 'copra/cc';
import { expect, test } from 'vitest';
import { oldGame, picture, touch } from './support.js';

const { TOUCH_BEGAN, TOUCH_MOVED, TOUCH_ENDED, TOUCH_CANCELED, PLIST_TEXTURE } = ccui.Widget;
const sizeOf = (node) => [node.width, node.height];

function button(x = 100, y = 100) {
  const made = new ccui.Button(picture(100, 40));
  made.setPosition(x, y);
  return made;
}

function panel(width, height, Type = ccui.Layout) {
  const made = new Type();
  made.setContentSize(width, height);
  return made;
}

test('a button tells its target of each phase, and clicks only if the touch ends on it', async () => {
  const { add, step } = await oldGame();
  const target = { heard: [] };
  const play = add(button());
  play.addTouchEventListener(function (sender, type) {
    this.heard.push(sender === play && type);
  }, target);
  play.addClickEventListener(() => target.heard.push('click'));
  touch(step, [100, 100], [100, 100]);
  touch(step, [100, 100], [300, 100], [300, 100]);
  expect(target.heard).toEqual(
    [TOUCH_BEGAN, TOUCH_ENDED, 'click'].concat([TOUCH_BEGAN, TOUCH_MOVED, TOUCH_CANCELED]),
  );
});

test('a touch reaches the panel behind a button only if that is disabled or does not swallow', async () => {
  const { add, step } = await oldGame();
  const heard = [];
  const [back, front] = [add(panel(400, 400)), button()];
  back.addChild(front);
  back.setTouchEnabled(true);
  back.addClickEventListener(() => heard.push('back'));
  front.addClickEventListener(() => heard.push('front'));
  const tap = () => (touch(step, [100, 100], [100, 100]), heard.splice(0));
  expect(tap()).toEqual(['front']);
  front.setSwallowTouches(false);
  expect(tap()).toEqual(['front', 'back']);
  front.setSwallowTouches(true);
  front.enabled = false;
  expect(tap()).toEqual(['back']);
  front.enabled = true;
  back.enabled = false;
  expect(tap()).toEqual([]);
});

test('a subclass can override the touch handlers, and still listens after it is added again', async () => {
  const { add, step } = await oldGame();
  let presses = 0;
  const Counting = ccui.Button.extend({
    ctor() {
      this._super(picture(100, 40));
    },
    onTouchBegan(...args) {
      const isHit = this._super(...args);
      presses += isHit;
      return isHit;
    },
  });
  const counting = add(new Counting());
  counting.removeFromParent();
  add(counting);
  touch(step, [5, 5], [5, 5]);
  touch(step, [500, 5], [500, 5]);
  expect(presses).toBe(1);
  expect([counting instanceof ccui.Widget, counting instanceof cc.Node]).toEqual([true, true]);
});

test('a widget is as large as its art until it is sliced or told not to ignore its size', async () => {
  await oldGame();
  cc.spriteFrameCache.addSpriteFrame(picture(30, 20), 'wood');
  const image = new ccui.ImageView('wood', PLIST_TEXTURE);
  image.setContentSize(200, 100);
  expect(sizeOf(image)).toEqual([30, 20]);
  image.setScale9Enabled(true);
  image.setCapInsets(cc.rect(10, 5, 500, 500));
  expect(sizeOf(image)).toEqual([200, 100]);
  expect(image.getVirtualRenderer().getCapInsets()).toEqual(cc.rect(10, 5, 20, 15));
  image.setScale9Enabled(false);
  expect(sizeOf(image)).toEqual([30, 20]);

  const titled = new ccui.Button();
  titled.setTitleText(12345);
  expect(sizeOf(titled)).toEqual(sizeOf(titled.getTitleRenderer()));
  expect(titled.width).toBeGreaterThan(20);
});

test('widgets without art draw nothing', async () => {
  const { add, drawn } = await oldGame();
  for (const name of ['Button', 'CheckBox', 'Slider', 'LoadingBar', 'ImageView', 'TextField'])
    add(new ccui[name]());
  expect(drawn().filter(({ points }) => cc.pDistance(points[0], points[2]) > 0)).toEqual([]);
});

test('a flip mirrors a widget and leaves its scale as it reads', async () => {
  await oldGame();
  const flipped = button();
  flipped.setFlippedX(true);
  flipped.scale = 2;
  expect([flipped.scaleX, flipped.convertToWorldSpace(cc.p(0, 0)).x]).toEqual([2, 200]);
});

test('a check box and a slider report the changes that the player makes', async () => {
  const { add, step } = await oldGame();
  const heard = [];
  const box = add(new ccui.CheckBox(picture(40, 40), picture(20, 20)));
  box.addEventListener((_, type) => heard.push([type, box.selected]));
  const slider = add(new ccui.Slider(picture(200, 10), picture(20, 20)));
  slider.setPosition(300, 300);
  slider.addEventListener((_, type) => heard.push([type, slider.percent]));
  touch(step, [5, 5], [5, 5]);
  touch(step, [5, 5], [5, 5]);
  touch(step, [350, 300], [350, 300]);
  expect(heard).toEqual([
    [ccui.CheckBox.EVENT_SELECTED, true],
    [ccui.CheckBox.EVENT_UNSELECTED, false],
    [ccui.Slider.EVENT_PERCENT_CHANGED, 75],
  ]);
});

test('text wraps in its area, and a field grows as the player types up to its limit', async () => {
  const { add, step } = await oldGame();
  const text = new ccui.Text('one two three four five', 'Arial', 20);
  const line = text.height;
  text.setTextAreaSize(cc.size(80, 0));
  expect([text.width, text.height > 2 * line]).toEqual([80, true]);

  const field = add(new ccui.TextField('?', 'Arial', 20));
  const [heard, empty] = [[], field.width];
  field.addEventListener((_, type) => heard.push(type));
  field.attr({ maxLength: 5, maxLengthEnabled: true });
  field.attachWithIME();
  field.insertText('Mozzarella');
  step();
  expect([field.string, field.width > empty]).toEqual(['Mozza', true]);
  expect(heard).toEqual([ccui.TextField.EVENT_ATTACH_WITH_IME, ccui.TextField.EVENT_INSERT_TEXT]);
});

test('layout parameters place children, also when they are changed afterwards', async () => {
  const { add, step } = await oldGame();
  const [column, corner] = [add(new ccui.VBox(cc.size(300, 200))), add(panel(300, 200))];
  const [first, second, pinned] = [button(), button(), button()];
  const linear = new ccui.LinearLayoutParameter();
  second.setLayoutParameter(linear);
  column.addChild(first);
  column.addChild(second);
  linear.setGravity(ccui.LinearLayoutParameter.CENTER_HORIZONTAL);
  linear.setMargin(new ccui.Margin(0, 10, 0, 0));
  const relative = new ccui.RelativeLayoutParameter();
  relative.setAlign(ccui.RelativeLayoutParameter.PARENT_RIGHT_BOTTOM);
  relative.setMargin(7, 7, 5, 5);
  pinned.setLayoutParameter(relative);
  corner.setLayoutType(3);
  corner.addChild(pinned);
  step();
  expect([first, second, pinned].map(({ x, y }) => [x, y])).toEqual([
    [50, 180],
    [150, 130],
    [245, 25],
  ]);
  expect(corner.getLayoutType()).toBe(ccui.Layout.RELATIVE);
});

test('a column with no size keeps none, and its children hang from its origin', async () => {
  const { add, step } = await oldGame();
  const [column, first] = [add(new ccui.VBox()), button()];
  column.addChild(first);
  step();
  expect([column.width, first.x, first.y]).toEqual([expect.closeTo(0), 50, -20]);
});

test('a size and a place in percent follow the parent', async () => {
  const { add } = await oldGame();
  const [outer, inner] = [panel(200, 100), new ccui.Layout()];
  inner.setSizeType(ccui.Widget.SIZE_PERCENT);
  inner.setSizePercent(cc.p(0.5, 1));
  inner.setPositionType(ccui.Widget.POSITION_PERCENT);
  inner.xPercent = 0.25;
  outer.addChild(inner);
  add(outer).setContentSize(400, 50);
  expect([inner.x, ...sizeOf(inner)]).toEqual([100, 200, 50]);
});

test('a clone has the look and the listeners, and copies only the children that are widgets', async () => {
  const { add, step } = await oldGame();
  const [model, play, senders] = [panel(300, 200), button(), []];
  play.attr({ name: 'play', titleText: 'Play', flippedX: true });
  play.addClickEventListener((sender) => senders.push(sender));
  model.addChild(play);
  model.addChild(new cc.Sprite(picture(8, 8)));
  model.setBackGroundColor(cc.color.RED);
  const copy = add(model.clone());
  const twin = ccui.helper.seekWidgetByName(copy, 'play');
  touch(step, [100, 100], [100, 100]);
  expect([copy.childrenCount, ...sizeOf(copy), copy.getBackGroundColor().g]).toEqual([
    1, 300, 200, 0,
  ]);
  expect([twin.titleText, twin.scaleX, twin.flippedX, twin.width]).toEqual(['Play', 1, true, 100]);
  expect(senders.map((sender) => sender === twin)).toEqual([true]);
});

test('a drag that starts on a button in a scroll view scrolls, and is no click', async () => {
  const { add, step } = await oldGame();
  const [view, inside, heard] = [add(panel(300, 200, ccui.ScrollView)), button(100, 850), []];
  view.setInnerContainerSize(cc.size(300, 1000));
  view.setInertiaScrollEnabled(false);
  view.addChild(inside);
  inside.addClickEventListener(() => heard.push('click'));
  view.addEventListener(
    (_, type) => type === ccui.ScrollView.EVENT_SCROLL_TO_BOTTOM && heard.push('end'),
  );
  touch(step, [100, 50], [100, 50]);
  touch(step, [100, 50], [100, 80], [100, 150], [100, 150]);
  expect(view.getInnerContainer().y).toBe(-700);
  view.jumpToBottom();
  step();
  expect(heard).toEqual(['click', 'end']);
  expect(inside.getParent().getParent()).toBe(view);
  inside.removeFromParent();
  expect(view.getChildren()).toEqual([]);
});

test('a list clones its model, ignores a wrong index, and tells which item was chosen', async () => {
  const { add, step } = await oldGame();
  const [list, heard] = [add(panel(300, 100, ccui.ListView)), []];
  list.setItemModel(button());
  list.setItemsMargin(10);
  for (let i = 0; i < 6; i++) list.pushBackDefaultItem();
  list.removeItem(9);
  list.removeLastItem();
  list.insertCustomItem(button(), 99);
  list.addEventListener((_, type) => heard.push([type, list.getCurSelectedIndex()]));
  step();
  touch(step, [50, 30], [50, 30]);
  expect(heard).toEqual([
    [ccui.ListView.ON_SELECTED_ITEM_START, 1],
    [ccui.ListView.ON_SELECTED_ITEM_END, 1],
  ]);
  list.jumpToItem(3, cc.p(0.5, 0.5), cc.p(0.5, 0.5));
  expect([list.getItems().length, list.getIndex(list.getCenterItemInCurrentView())]).toEqual([
    6, 3,
  ]);
  expect(list instanceof ccui.ScrollView && list instanceof ccui.Layout).toBe(true);
});

test('a page view reports a turn once the page has come to rest', async () => {
  const { add, step } = await oldGame();
  const [pages, heard] = [add(panel(300, 200, ccui.PageView)), []];
  for (let i = 0; i < 3; i++) pages.addWidgetToPage(button(), i, true);
  pages.addEventListener((_, type) => heard.push([type, pages.getCurPageIndex()]));
  step();
  touch(step, [280, 20], [200, 20], [60, 20], [60, 20]);
  step(60);
  expect(heard).toEqual([[ccui.PageView.EVENT_TURNING, 1]]);
  expect(pages.getPage(1).convertToWorldSpace().x).toBe(0);
});

test('rich text lays its elements out in a line, or wraps them in a chosen size', async () => {
  await oldGame();
  const rich = new ccui.RichText();
  rich.pushBackElement(new ccui.RichElementText(1, cc.color.RED, 255, 'aa bb cc', 'Arial', 20));
  const words = rich.width;
  rich.pushBackElement(new ccui.RichElementImage(2, cc.color.WHITE, 255, picture(50, 10)));
  expect(rich.width).toBeCloseTo(words + 50, 0);
  rich.ignoreContentAdaptWithSize(false);
  rich.setContentSize(60, 100);
  expect(sizeOf(rich)).toEqual([60, 100]);
});
