// Widgets that are changed under a finger or from their own callbacks, and callbacks that throw.
import {
  Button,
  CheckBox,
  EventListenerKeyboard,
  Layout,
  ListView,
  Menu,
  MenuItemFont,
  Node,
  Scene,
  ScrollView,
  Slider,
  TextField,
  TransitionFade,
  VBox,
} from 'copra';
import { describe, expect, test, vi } from 'vitest';
import { loggingButton, uiGame } from './game.js';

const SIZE = { width: 300, height: 300 };
const fail = () => {
  throw new Error('oops');
};

/** A widget alone in a layout that has no size, and so covers nothing. */
function held(widget) {
  const game = uiGame();
  const holder = game.add(new Layout(), 0, 0);
  holder.addChild(widget);
  widget.setPosition(480, 320);
  return { ...game, holder, widget };
}

function tallView() {
  const view = new ScrollView(SIZE);
  view.setInnerContainerSize({ width: 300, height: 2000 });
  return view;
}

function openModal(scene) {
  const dialog = new Layout();
  dialog.setModal(true);
  scene.addChild(dialog);
}

describe.for([
  ['removed', ({ widget }) => widget.removeFromParent()],
  ['hidden', ({ widget }) => widget.setVisible(false)],
  ['paused', ({ widget }) => widget.pause()],
  ['disabled', ({ widget }) => widget.setEnabled(false)],
  ['disabled with its parent', ({ holder }) => holder.setEnabled(false)],
  ['told to take no touches', ({ widget }) => widget.setTouchEnabled(false)],
  ['covered by a modal', ({ scene }) => openModal(scene)],
  ['left by its scene', ({ director }) => director.pushScene(new Scene())],
  [
    'caught by a transition',
    ({ director }) => director.replaceScene(new TransitionFade(1, new Scene())),
  ],
])('%s', ([, interrupt]) => {
  test.for(['under a finger', 'by its own listener'])('%s, a button is cancelled', (when) => {
    const log = [];
    const game = held(loggingButton('click', log));
    const { player, widget, step } = game;
    widget.addTouchEventListener((_, type) => {
      log.push(type);
      if (type === 'began' && when !== 'under a finger') interrupt(game);
    });
    player.press(widget);
    if (when === 'under a finger') interrupt(game);
    step();
    expect([log.join(), widget.isHighlighted()]).toEqual(['began,canceled', false]);
    player.release();
    expect(log.join()).toBe('began,canceled');
  });

  test('by its own listener, a slider is cancelled and keeps its value', () => {
    const game = held(new Slider());
    const log = [];
    game.widget.addEventListener((_, type) => log.push(type) === 1 && interrupt(game));
    game.player.drag(game.widget, { x: 600, y: 320 });
    expect([log.join(), game.widget.getPercent()]).toEqual(['down,cancel', 0]);
  });

  test('in a drag, a scroll view follows the finger no further', () => {
    const game = held(tallView());
    const { player, widget } = game;
    player.press({ x: 500, y: 350 });
    player.moveTo({ x: 500, y: 400 });
    const before = widget.getScrolledPercentVertical();
    interrupt(game);
    game.drawn();
    player.moveTo({ x: 500, y: 600 });
    expect([widget.getScrolledPercentVertical(), widget.isScrolling()]).toEqual([before, false]);
  });

  test('under a finger, a list selects nothing', () => {
    const game = held(new ListView(SIZE));
    const log = [];
    game.widget.setSource({ count: 3, create: () => new Node(), bind() {} });
    game.widget.addEventListener((_, type) => log.push(type));
    game.player.press(game.widget);
    interrupt(game);
    game.player.release();
    expect(log).toEqual(['itemPressed']);
  });
});

test.for(['began', 'moved', 'ended', 'click'])(
  'a director that a button destroys on %s ends quietly, with a drag under way',
  (moment) => {
    const { director, player, add, widget, scene } = held(new Button());
    const view = add(tallView(), 0, 0);
    player.press(view, 1);
    player.moveTo({ x: 150, y: 250 }, 1);
    const hear = (_, type = 'click') => type === moment && director.destroy();
    widget.addTouchEventListener(hear);
    widget.addClickEventListener(hear);
    for (const phase of ['began', 'moved', 'ended'])
      director.input.send({ type: 'touch', phase, id: 0, x: 480, y: 320 });
    director.mainLoop(0);
    expect([scene.isRunning(), widget.isHighlighted()]).toEqual([false, false]);
  },
);

test('a disabled button keeps its tap from the panel that it is on', () => {
  const log = [];
  const { player, holder, widget } = held(loggingButton('button', log));
  holder.setContentSize(960, 640);
  holder.addClickEventListener(() => log.push('panel'));
  widget.setEnabled(false);
  for (const place of [widget, { x: 9, y: 9 }]) player.tap(place);
  expect(log).toEqual(['panel']);
});

test('a slider that was disabled when it was pressed ignores that touch', () => {
  const { player, widget } = held(new Slider());
  const listener = vi.fn();
  widget.addEventListener(listener);
  widget.setEnabled(false);
  player.press(widget);
  widget.setEnabled(true);
  player.moveTo({ x: 600, y: 320 });
  player.release();
  expect(listener).not.toHaveBeenCalled();
});

test('a scroll view that takes no touches lets them through', () => {
  const { player, add } = uiGame();
  const log = [];
  const button = add(loggingButton('behind', log));
  add(tallView(), 330, 170).setTouchEnabled(false);
  player.tap(button);
  expect(log).toEqual(['behind']);
});

test('a menu item that the finger slid to is not chosen once it is gone', () => {
  const { player, scene, director } = uiGame();
  const chosen = vi.fn();
  const [first, second] = ['first', 'second'].map((name) => new MenuItemFont(name, chosen));
  const menu = new Menu(first, second);
  menu.alignItemsVertically();
  scene.addChild(menu);
  for (const takeAway of [() => second.setVisible(false), () => second.removeFromParent()]) {
    second.setVisible(true);
    director.mainLoop(0);
    player.press(first);
    player.moveTo(second);
    takeAway();
    player.release();
  }
  expect([chosen.mock.calls.length, second.isSelected()]).toEqual([0, false]);
});

test('of two buttons that are let go together, only the first leaves the scene', () => {
  const { director, player, scene, step } = uiGame();
  const [middle, top] = [new Scene(), new Scene()];
  for (const each of [middle, top]) director.pushScene(each);
  step();
  for (const [id, x] of [200, 600].entries()) {
    const back = Button.createWithTitle('Back', () => director.popScene());
    back.setPosition(x, 320);
    top.addChild(back);
    player.press(back, id);
  }
  for (const [id, x] of [200, 600].entries())
    director.input.send({ type: 'touch', phase: 'ended', id, x, y: 320 });
  step();
  expect([scene, middle].indexOf(director.getRunningScene())).toBe(1);
});

describe('a list with a source', () => {
  function listOf(bind) {
    const game = held(new ListView(SIZE));
    game.widget.setSource({ count: 100, itemLength: 100, create: () => new Button(), bind });
    return game;
  }

  test('cancels the press on a row whose node goes to another item', () => {
    const log = [];
    const { player, widget } = listOf((row, index) =>
      row.addTouchEventListener((_, type) => log.push(`${type} ${index}`)),
    );
    player.press(widget);
    widget.jumpToItem(50);
    player.release();
    expect(log).toEqual(['began 1', 'canceled 1']);
  });

  test('replaces a row that has removed itself', () => {
    const { player, widget } = listOf((row) =>
      row.addClickEventListener(() => (row.removeFromParent(), widget.reloadItems(99))),
    );
    player.tap(widget);
    expect([0, 1, 2].map((index) => widget.getItem(index).isRunning())).toEqual([true, true, true]);
  });

  test('may be shortened or emptied by its own bind', () => {
    for (const [change, left] of [
      [(list) => list.reloadItems(41), 41],
      [(list) => list.removeAllItems(), 0],
    ]) {
      const late = [];
      let armed = true;
      const { widget, step } = listOf((_, index) => {
        if (!armed && index >= left) late.push(index);
        if (index !== 40 || !armed) return;
        armed = false;
        change(widget);
      });
      widget.jumpToItem(41);
      step();
      expect([late, widget.getItemCount()]).toEqual([[], left]);
    }
  });
});

describe('the focus', () => {
  test('that a listener passes on is never announced to the widget it skipped', () => {
    const { add } = uiGame();
    const log = [];
    const [a, b, c] = ['a', 'b', 'c'].map((name) => {
      const field = add(new TextField(name));
      field.addEventListener((_, type) => {
        log.push(`${type} ${name}`);
        if (name === 'a' && type === 'detach') c.requestFocus();
      });
      return field;
    });
    a.requestFocus();
    b.requestFocus();
    expect(log).toEqual(['attach a', 'detach a', 'attach c']);
  });

  test.for([
    ['its listener removes the last widget', (slider) => slider.removeFromParent()],
    ['the dispatcher is off', (slider) => slider.getEventDispatcher().setEnabled(false)],
  ])('does not repeat an arrow that was let go while %s', ([, deafen]) => {
    const { director, add, key, step } = uiGame();
    const first = add(new Slider());
    first.requestFocus();
    first.addEventListener(() => deafen(first));
    key('ArrowRight');
    director.getEventDispatcher().setEnabled(true);
    const second = add(new Slider());
    second.requestFocus();
    step({ seconds: 1 });
    expect(second.getPercent()).toBe(0);
  });

  test("moves once for a stick, however another gamepad's trembles", () => {
    const { director, add, step } = uiGame();
    const slider = add(new Slider());
    slider.requestFocus();
    const send = (phase, id, value) =>
      director.input.send({ type: 'controller', phase, id, code: 1000, value });
    for (const id of [0, 1]) send('connected', id);
    for (const value of [0.9, 0.95, 1]) {
      send('changed', 0, value);
      send('changed', 1, value / 8);
      step();
    }
    expect(slider.getPercent()).toBe(5);
  });
});

describe('a callback that throws', () => {
  test('costs a check box no click, and gives the game no key', () => {
    const { director, add, player } = uiGame();
    const log = [];
    const box = add(CheckBox.createWithTitle('Music', false, fail));
    box.addClickEventListener(() => log.push('click'));
    box.requestFocus();
    const keys = new EventListenerKeyboard();
    keys.onKeyPressed = (code) => log.push(code);
    director.getEventDispatcher().addEventListenerWithFixedPriority(keys, 1);
    expect(() => player.keyDown('Space')).toThrow('oops');
    expect(log).toEqual(['click']);
  });

  test('does not keep the focus from arriving', () => {
    const { add } = uiGame();
    const [first, second] = [add(new Button()), add(new TextField())];
    const listener = vi.fn();
    second.addEventListener(listener);
    first.requestFocus();
    first.onFocusChanged = fail;
    expect(() => second.requestFocus()).toThrow('oops');
    expect(listener.mock.calls).toEqual([[second, 'attach']]);
    first.onFocusChanged = null;
  });

  test('does not hide that a view has reached its end', () => {
    const { widget, step } = held(tallView());
    const log = [];
    widget.addEventListener((_, type) => (type === 'scrolling' ? fail() : log.push(type)));
    widget.scrollToBottom(0.01);
    expect(step).toThrow('oops');
    expect(log).toEqual(['bottom', 'autoscrollEnded']);
  });

  test('in bind leaves a list where it was sent', () => {
    const { widget, drawn } = held(new ListView(SIZE));
    const bind = (_, index) => index === 99 && fail();
    widget.setSource({ count: 100, itemLength: 100, create: () => new Node(), bind });
    expect(() => widget.jumpToBottom()).toThrow('oops');
    expect(widget.getInnerContainer().getPositionY()).toBe(0);
    expect(drawn).not.toThrow();
  });

  test('in onExit does not keep the other children in a widget', () => {
    const column = uiGame().add(new VBox());
    column.addChild(Object.assign(new Node(), { onExit: fail }));
    column.addChild(new Node());
    expect(() => column.removeAllChildren()).toThrow('oops');
    expect(column.getChildrenCount()).toBe(0);
  });
});

test('a view that its listener moves to another parent scrolls no faster', () => {
  const { widget, holder, step } = held(tallView());
  widget.addEventListener(() => (widget.removeFromParent(), holder.addChild(widget)));
  widget.scrollToBottom(1, false);
  step({ dt: 0.25 });
  expect(widget.getScrolledPercentVertical()).toBeCloseTo(25);
});
