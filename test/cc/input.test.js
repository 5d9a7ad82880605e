import { cc } from 'copra/cc';
import { expect, test } from 'vitest';
import { oldGame, touch as touches } from './support.js';

const send = (record) => cc.director.getNative().input.send(record);

const box = (width = 100) => new cc.LayerColor(cc.color.RED, width, 40);

test('a handler has its listener as this, one touch throughout, and may swallow it', async () => {
  const { add, step } = await oldGame();
  const [below, above] = [add(new cc.Node()), add(new cc.Node())];
  const heard = [];
  const listener = cc.EventListener.create({
    event: cc.EventListener.TOUCH_ONE_BY_ONE,
    swallowTouches: true,
    word: 'mine',
    onTouchBegan: (touch) => (touch.mark = 1),
  });
  listener.onTouchMoved = function (touch, event) {
    touch.getLocation().x = 0;
    const isAbove = event.getCurrentTarget() === above;
    heard.push([this.word, isAbove, touch.mark, touch.getDelta().x, touch.getLocationX()]);
  };
  cc.eventManager.addListener(listener, below);
  cc.eventManager.addListener(listener.clone(), above);
  touches(step, [10, 10], [15, 10], [15, 10]);
  expect(heard).toEqual([['mine', true, 1, 5, 15]]);
});

test('keys arrive as numbers, and the mouse with the buttons of the page', async () => {
  const { scene, step } = await oldGame();
  const heard = [];
  const { KEYBOARD, MOUSE } = cc.EventListener;
  cc.eventManager.addListener({ event: KEYBOARD, onKeyPressed: (key) => heard.push(key) }, scene);
  cc.eventManager.addListener(
    { event: MOUSE, onMouseDown: (event) => heard.push(event.getButton()) },
    1,
  );
  for (const code of ['ArrowLeft', 'KeyW', 'ShiftRight'])
    send({ type: 'key', phase: 'down', code });
  send({ type: 'mouse', phase: 'down', x: 1, y: 1, button: 1 });
  step();
  expect(heard).toEqual([cc.KEY.left, 87, 16, cc.EventMouse.BUTTON_RIGHT]);
});

test("a custom event is the game's own object, and cleanup removes a node's listeners", async () => {
  const { add, scene } = await oldGame();
  const node = add(new cc.Node());
  const heard = [];
  const callback = (event) => heard.push(event.extra, event.getUserData());
  cc.eventManager.addListener({ event: cc.EventListener.CUSTOM, eventName: 'hit', callback }, node);
  const event = Object.assign(new cc.EventCustom('hit'), { extra: 1 });
  event.setUserData(2);
  cc.eventManager.dispatchEvent(event);
  node.removeFromParent();
  scene.addChild(node);
  cc.eventManager.dispatchCustomEvent('hit', 3);
  expect(heard).toEqual([1, 2]);
});

test('a menu chooses the item that the finger is lifted from, unless it is disabled', async () => {
  const { add, step } = await oldGame();
  const chosen = [];
  const target = { choose: (item) => chosen.push(item.tag) };
  const items = [0, 1].map((tag) => {
    const item = new cc.MenuItemSprite(box(), box(), 'choose', target);
    return Object.assign(item, { tag });
  });
  add(new cc.Menu(items)).alignItemsHorizontallyWithPadding(20);
  expect(items.map((item) => item.x)).toEqual([-60, 60]);
  touches(step, [420, 320], [540, 320], [540, 320]);
  items[0].enabled = false;
  touches(step, [420, 320], [420, 320]);
  expect(chosen).toEqual([1]);
});

test('a toggle steps through its items, and a label item returns to its size', async () => {
  const { add, step } = await oldGame();
  const heard = [];
  const choices = ['On', 'Off'].map((text) => new cc.MenuItemFont(text));
  const toggle = new cc.MenuItemToggle(...choices, (item) => heard.push(item.getSelectedIndex()));
  add(new cc.Menu(toggle));
  for (let i = 0; i < 3; i++) touches(step, [480, 320], [480, 320], [480, 320]);
  step(20);
  expect([heard, toggle.selectedItem().getString()]).toEqual([[1, 0, 1], 'Off']);
});

test('a game that has stopped its animation still hears the touch that restarts it', async () => {
  const { add, step } = await oldGame();
  const node = add(new cc.Node());
  const resume = () => cc.director.startAnimation();
  cc.eventManager.addListener(
    { event: cc.EventListener.TOUCH_ALL_AT_ONCE, onTouchesEnded: resume },
    node,
  );
  node.runAction(cc.place(5, 0));
  cc.director.stopAnimation();
  step(5);
  expect(node.x).toBe(0);
  touches(step, [1, 1], [1, 1]);
  expect(node.x).toBe(5);
});
