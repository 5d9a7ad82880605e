import { Layout, Node, PageView, ScrollView, Slider } from 'copra';
import { describe, expect, test, vi } from 'vitest';
import { loggingButton, uiGame } from './game.js';

const MIDDLE = { x: 200, y: 200 };
const UP = { x: 0, y: 20 };

/** A view from (100, 100) to (300, 300) on 40 buttons of 50 points: 1,800 to scroll. */
function buttonsInView() {
  const game = uiGame();
  const log = [];
  const view = game.add(new ScrollView({ width: 200, height: 200 }), 100, 100);
  view.setLayoutType(Layout.Type.VERTICAL);
  const buttons = Array.from({ length: 40 }, (_, i) => view.place(loggingButton(`${i}`, log)));
  for (const button of buttons) button.setContentSize(200, 50);
  game.step();
  return { ...game, view, buttons, log, offset: () => offsetOf(view) };
}

function offsetOf(view) {
  return (
    view.getInnerContainerPosition().y +
    view.getInnerContainerSize().height -
    view.getContentSize().height
  );
}

test('a drag takes over from a pressed button, and a tap does not', () => {
  const { player, buttons, log, offset } = buttonsInView();
  buttons[2].addTouchEventListener((_, type) => type === 'moved' || log.push(type));
  player.drag({ x: 200, y: 180 }, { x: 200, y: 280 });
  expect([log.splice(0), offset()]).toEqual([['began', 'canceled'], 100]);
  player.tap({ x: 200, y: 280 });
  expect(log).toEqual(['began', 'ended', '2']);
});

test('a button that has scrolled out of view leaves the press to what is seen there', () => {
  const { add, player, view, buttons, log } = buttonsInView();
  add(loggingButton('behind', log), 200, 325).setLocalZOrder(-1);
  view.setInnerContainerPosition({ x: 0, y: -1750 });
  expect(buttons[0].convertToWorldSpace({ x: 100, y: 25 })).toEqual({ x: 200, y: 325 });
  player.tap(buttons[0]);
  expect(log).toEqual(['behind']);
});

test('a throw coasts to a stop, and a finger that has rested throws nothing', () => {
  const { swipe, step, view, offset } = buttonsInView();
  swipe(MIDDLE, UP, 10, { rest: 0.2 });
  step({ seconds: 1 });
  expect(offset()).toBeCloseTo(200);
  swipe(MIDDLE, UP, 10);
  step({ seconds: 4 });
  expect(offset()).toBeCloseTo(400 + 1200 / 2.6, -1);
  expect(view.isAutoScrolling()).toBe(false);
});

test('a throw into the end goes the same way at any frame rate', () => {
  const [slow, fast] = [1 / 10, 1 / 240].map((dt) => {
    const { swipe, step, view, offset } = buttonsInView();
    view.jumpToPercentVertical(80);
    swipe(MIDDLE, UP, 10);
    step({ dt, seconds: 0.3 });
    return offset();
  });
  expect(slow).toBeGreaterThan(1800);
  expect(slow).toBeCloseTo(fast, 5);
});

test('a press catches a throw, and is no tap', () => {
  const { swipe, step, player, log, offset } = buttonsInView();
  swipe(MIDDLE, UP, 10);
  player.tap(MIDDLE);
  const caught = offset();
  step({ seconds: 1 });
  expect([offset(), log]).toEqual([caught, []]);
});

test('it resists beyond its end and springs back, also while the director is paused', () => {
  const { director, player, step, view, offset } = buttonsInView();
  const events = new Set();
  view.addEventListener((_, type) => events.add(type));
  director.pause();
  player.drag(MIDDLE, { x: 200, y: 100 });
  expect(offset()).toBeLessThan(-20);
  expect(offset()).toBeGreaterThan(-60);
  step({ seconds: 1 });
  expect(offset()).toBe(0);
  expect([...events]).toEqual([
    'scrollingBegan',
    'scrolling',
    'topBounce',
    'scrollingEnded',
    'autoscrollEnded',
  ]);
  view.setBounceEnabled(false);
  player.drag(MIDDLE, { x: 200, y: 100 });
  expect(offset()).toBe(0);
});

test('the wheel and the page keys scroll, and the focus is kept in view', () => {
  const { player, key, buttons, offset } = buttonsInView();
  player.scroll(MIDDLE, { x: 0, y: 120 });
  expect(offset()).toBeCloseTo(120);
  buttons[20].requestFocus();
  key('ArrowDown');
  expect([buttons[21].isFocused(), offset()]).toEqual([true, 22 * 50 - 200 + 8]);
  key('End');
  expect(offset()).toBe(1800);
});

test('it glides to a place in the given time', () => {
  const { step, view } = buttonsInView();
  view.scrollToBottom(1, false);
  step({ seconds: 0.5 });
  expect(view.getScrolledPercentVertical()).toBeCloseTo(50);
  step({ seconds: 0.6 });
  expect(view.getScrolledPercentVertical()).toBe(100);
});

test('a child is reordered through the view that it was added to', () => {
  const { view, buttons, step } = buttonsInView();
  view.reorderChild(buttons[5], -1);
  step();
  expect(buttons[5].convertToWorldSpace({ x: 100, y: 25 })).toEqual({ x: 200, y: 275 });
});

test('content that shrinks leaves no gap, and a view removed under a finger is not stuck', () => {
  const { scene, player, step, view, buttons, offset } = buttonsInView();
  view.jumpToBottom();
  for (const button of buttons.slice(6)) button.removeFromParent();
  expect(offset()).toBe(100);
  player.press(MIDDLE);
  player.moveTo({ x: 200, y: 280 });
  view.removeFromParent();
  step();
  scene.addChild(view);
  step({ seconds: 1 });
  expect([view.isScrolling(), offset()]).toEqual([false, 100]);
});

test('a slider in a scroll view keeps its value when the view is scrolled by it', () => {
  const { add, player } = uiGame();
  const view = add(new ScrollView({ width: 400, height: 200 }), 0, 0);
  view.setInnerContainerSize({ width: 400, height: 1000 });
  const slider = new Slider();
  slider.setPosition(200, 900);
  view.addChild(slider);
  player.drag(slider, { x: 203, y: 150 });
  expect([slider.getPercent(), offsetOf(view)]).toEqual([0, 50]);
  player.drag(slider, { x: 390, y: 160 });
  expect([slider.getPercent(), offsetOf(view)]).toEqual([100, 50]);
});

describe('a view inside a view', () => {
  function nested(direction) {
    const game = uiGame();
    const outer = game.add(new ScrollView({ width: 400, height: 400 }), 0, 0);
    outer.setInnerContainerSize({ width: 400, height: 1400 });
    const inner = new ScrollView({ width: 400, height: 400 });
    inner.setDirection(direction);
    inner.setInnerContainerSize({ width: 500, height: 500 });
    inner.setPosition(0, 1000);
    outer.addChild(inner);
    const offsets = () =>
      [0 - inner.getInnerContainerPosition().x, offsetOf(inner), offsetOf(outer)].map(Math.round);
    return { ...game, offsets };
  }

  test('gives each drag to the one that scrolls that way', () => {
    const { player, offsets } = nested('horizontal');
    player.drag(MIDDLE, { x: 140, y: 210 });
    expect(offsets()).toEqual([60, 0, 0]);
    player.drag(MIDDLE, { x: 190, y: 270 });
    player.scroll(MIDDLE, { x: 0, y: 30 });
    expect(offsets()).toEqual([60, 0, 100]);
  });

  test('hands drags and the wheel outwards at its end', () => {
    const { player, offsets } = nested('vertical');
    player.scroll(MIDDLE, { x: 0, y: 500 });
    expect(offsets()).toEqual([0, 100, 0]);
    player.scroll(MIDDLE, { x: 0, y: 30 });
    player.drag(MIDDLE, { x: 200, y: 250 });
    expect(offsets()).toEqual([0, 100, 80]);
  });
});

describe('a page view', () => {
  function pages() {
    const game = uiGame();
    const view = game.add(new PageView({ width: 400, height: 400 }), 0, 0);
    for (let i = 0; i < 4; i++) view.addPage(new Node());
    const turns = [];
    view.addEventListener(
      (_, type) => type === 'turning' && turns.push(view.getCurrentPageIndex()),
    );
    const rest = () => (game.step({ seconds: 0.5 }), 0 - view.getInnerContainerPosition().x);
    rest();
    return { ...game, view, turns, rest };
  }

  test('turns for a long drag or a flick, by one page, and not for a short drag', () => {
    const { player, swipe, turns, rest } = pages();
    player.drag(MIDDLE, { x: 100, y: 200 });
    expect(rest()).toBe(0);
    player.drag({ x: 350, y: 200 }, { x: 100, y: 200 });
    expect(rest()).toBe(400);
    swipe(MIDDLE, { x: -40, y: 0 }, 2);
    expect([rest(), turns]).toEqual([800, [1, 2]]);
  });

  test('turns for arrows and for the wheel', () => {
    const { player, key, view, rest } = pages();
    for (let turn = 0; turn < 5; turn++) player.scroll(MIDDLE, { x: 0, y: 10 });
    expect(rest()).toBe(400);
    view.requestFocus();
    key('ArrowRight');
    expect(rest()).toBe(800);
    key('Home');
    expect(rest()).toBe(0);
  });

  test('stays on its page when it is resized, and on a page when that is removed', () => {
    const { view, rest } = pages();
    view.setCurrentPageIndex(3);
    view.setContentSize(300, 200);
    expect([rest(), view.getItem(0).getContentSize().width]).toEqual([900, 300]);
    view.removePageAtIndex(3);
    expect([rest(), view.getCurrentPageIndex()]).toEqual([600, 2]);
  });
});

test('a page view stays on its page when its direction changes', () => {
  const { add, step } = uiGame();
  const view = add(new PageView({ width: 200, height: 200 }), 0, 0);
  for (let i = 0; i < 4; i++) view.addPage(new Layout());
  view.setCurrentPageIndex(2);
  view.setDirection('vertical');
  step();
  expect([view.getCurrentPageIndex(), offsetOf(view)]).toEqual([2, 400]);
});

describe('the scroll bar', () => {
  test('takes the content along its whole range as its thumb is dragged, and throws nothing', () => {
    const { player, offset, log, swipe, step } = buttonsInView();
    // The thumb is 28 long, and has 166 to travel.
    player.drag({ x: 294, y: 290 }, { x: 250, y: 290 - 83 });
    expect(offset()).toBeCloseTo(900);
    swipe({ x: 294, y: 200 }, { x: 0, y: 8.3 }, 5);
    step({ seconds: 1 });
    expect([offset(), log]).toEqual([expect.closeTo(450), []]);
  });

  test('shows under the mouse, which can press beside the thumb; a finger there scrolls', () => {
    const { player, offset, step, view } = buttonsInView();
    player.drag({ x: 294, y: 150 }, { x: 294, y: 200 });
    expect(offset()).toBeCloseTo(50);
    view.stopAutoScroll();
    step({ seconds: 2 });
    player.hover({ x: 294, y: 200 });
    player.tap({ x: 294, y: 200 });
    expect(offset()).toBeCloseTo(900);
  });
});

test('a view at rest is not called, and wakes for whatever changes it', () => {
  const { view, buttons, step, offset } = buttonsInView();
  const inner = view.getInnerContainer();
  view.jumpToBottom();
  step({ seconds: 2 });
  const doLayout = vi.spyOn(inner, 'doLayout');
  step({ frames: 30 });
  expect(doLayout).not.toHaveBeenCalled();
  for (const [change, y] of [
    [() => buttons[0].removeFromParent(), 0],
    [() => view.setContentSize(200, 2000), 50],
  ]) {
    change();
    step();
    expect(inner.y).toBe(y);
    step({ seconds: 2 });
  }
  expect(offset()).toBe(0);
});
