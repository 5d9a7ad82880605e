import { Button, ListView, Node, PageView, Text } from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loggingButton, uiGame } from './game.js';

/** A list from (0, 0) to (200, 200), whose rows are titled by their index. */
function longList(count, itemLength = 50, game = uiGame()) {
  const list = game.add(new ListView({ width: 200, height: 200 }), 0, 0);
  const log = [];
  const calls = { create: 0, bind: 0 };
  list.setSource({
    count,
    itemLength,
    create: () => (calls.create++, new Button()),
    bind(row, index) {
      calls.bind++;
      row.setTitleText(`${index}`);
      row.addClickEventListener(() => log.push(index));
    },
  });
  return { ...game, list, log, calls };
}

test('100,000 rows need a handful of nodes, each bound once as it comes into view', () => {
  const { list, calls, player, log } = longList(100_000);
  for (let turn = 0; turn < 200; turn++) player.scroll({ x: 100, y: 100 }, { x: 0, y: 25 });
  expect(calls.bind).toBeLessThanOrEqual(107);
  list.jumpToBottom();
  player.tap({ x: 100, y: 10 });
  expect([calls.create, log]).toEqual([7, [99_999]]);
});

test('wherever it is scrolled, a press finds the row that adding up the lengths finds', () => {
  const game = uiGame();
  const lengths = fc.array(fc.integer({ min: 20, max: 260 }), { minLength: 12, maxLength: 60 });
  const presses = fc.array(fc.tuple(fc.nat(100), fc.nat(199)), { maxLength: 4 });
  const agrees = (all, margin, probes) => {
    game.scene.removeAllChildren();
    const { list, log, player } = longList(all.length, (i) => all[i], game);
    list.setItemsMargin(margin);
    const total = all.reduce((sum, length) => sum + length + margin, -margin);
    for (const [percent, depth] of probes) {
      list.jumpToPercentVertical(percent);
      player.tap({ x: 100, y: 199.995 - depth });
      let left = ((total - 200) * percent) / 100 + depth + 0.005;
      const index = all.findIndex((length) => (left -= length + margin) < 0);
      expect(log.splice(0)).toEqual(left < -margin ? [index] : []);
    }
  };
  fc.assert(fc.property(lengths, fc.nat(12), presses, agrees), { seed: 1, numRuns: 40 });
});

test('arrows walk through recycled rows, and the focused row is never lent to another', () => {
  const { key, list, log, step } = longList(1000);
  key(...Array(31).fill('ArrowDown'), 'Enter');
  list.jumpToItem(700);
  step();
  key('Enter', 'ArrowUp', 'Enter');
  expect(log).toEqual([30, 30, 29]);
});

test('reloading shows new data where the list stands, and drops rows that are gone', () => {
  const { list, calls, drawn } = longList(100);
  list.jumpToItem(50, { x: 0, y: 1 }, { x: 0, y: 1 });
  calls.bind = 0;
  list.reloadItems(200);
  expect([list.getItem(50).convertToWorldSpace({ x: 0, y: 50 }).y, calls.bind]).toEqual([200, 7]);
  list.reloadItems(2);
  expect(list.getItems().map((row) => row.getTitleText())).toEqual(['0', '1']);
  list.reloadItems(0);
  expect(drawn().filter(({ kind }) => kind === 'quad')).toEqual([]);
});

test('a list of nodes inserts and removes by index, and tells which was tapped', () => {
  const { add, player, step } = uiGame();
  const log = [];
  const list = add(new ListView({ width: 200, height: 100 }), 0, 0);
  for (const name of 'acd') list.pushBackCustomItem(loggingButton(name, []));
  list.insertCustomItem(loggingButton('b', []), 1);
  list.removeItem(2);
  list.addEventListener(
    (_, type) => type === 'itemSelected' && log.push(list.getCurSelectedIndex()),
  );
  step();
  expect(list.getItems().map((item) => item.getTitleText())).toEqual(['a', 'b', 'd']);
  player.tap({ x: 50, y: 20 });
  player.drag({ x: 50, y: 20 }, { x: 50, y: 60 });
  expect(log).toEqual([1]);
});

test('a bad source is named, and leaves the list as it was', () => {
  const { list } = longList(10);
  const source = { count: 5, itemLength: 10, create: () => new Node(), bind() {} };
  expect(() => list.setSource({ ...source, count: 1e9 })).toThrow('a count from 0 to 10000000');
  expect(() => list.setSource({ ...source, itemLength: () => NaN })).toThrow(
    '1 point or more; got NaN',
  );
  expect(() => list.setSource({ ...source, bind: null })).toThrow('the functions create and bind');
  expect(() => list.pushBackCustomItem(new Node())).toThrow('this list has a source');
  expect(() => list.jumpToItem(10)).toThrow('no item 10 among 10');
  expect(list.getItemCount()).toBe(10);
});

test('a row whose bind throws does not keep the others from showing', () => {
  const { add, step } = uiGame();
  const list = add(new ListView({ width: 200, height: 200 }));
  const bind = (_, index) => {
    if (index === 1) throw new Error('bad row');
  };
  expect(() =>
    list.setSource({ count: 4, itemLength: 50, create: () => new Node(), bind }),
  ).toThrow('bad row');
  step();
  expect(list.getItems()).toHaveLength(4);
});

test.for(['nodes', 'a source'])('a list of %s keeps its padding and spacing', (kind) => {
  const { add, step } = uiGame();
  const list = add(new ListView({ width: 200, height: 200 }), 0, 0);
  list.setPadding({ left: 5, top: 20, right: 15, bottom: 30 });
  list.setSpacing(10);
  list.removeAllItems();
  function create() {
    const row = new Node();
    row.setContentSize(180, 50);
    return row;
  }
  if (kind === 'nodes') for (let i = 0; i < 50; i++) list.pushBackCustomItem(create());
  else list.setSource({ count: 50, itemLength: 50, create, bind() {} });
  const topRightOf = (index) => {
    const item = list.getItem(index);
    return item.convertToWorldSpace({ x: item.getContentSize().width, y: 50 });
  };
  step();
  expect([0, 1].map(topRightOf)).toEqual([
    { x: 185, y: 180 },
    { x: 185, y: 120 },
  ]);
  list.jumpToBottom();
  expect(topRightOf(49)).toEqual({ x: 185, y: 80 });
});

test('items are found by index, and indices by item, after any edits', () => {
  const edits = fc.array(fc.tuple(fc.constantFrom('insert', 'push', 'remove', 'leave'), fc.nat()), {
    size: 'medium',
  });
  fc.assert(
    fc.property(edits, (steps) => {
      const list = new ListView();
      const items = [];
      for (const [edit, number] of steps) {
        const index = edit === 'push' ? items.length : number % (items.length || 1);
        if (edit === 'insert' || edit === 'push') {
          items.splice(index, 0, new Node());
          list.insertCustomItem(items[index], index);
        } else if (items.length > 0) {
          const [item] = items.splice(index, 1);
          if (edit === 'remove') list.removeItem(index);
          else item.removeFromParent();
          expect(list.getIndex(item)).toBe(-1);
        }
        expect(items.map((item) => list.getIndex(item))).toEqual([...items.keys()]);
        expect([...items, null].every((item, at) => list.getItem(at) === item)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('an item put at the front or the middle disturbs no other, and is shown there', () => {
  const { add, step } = uiGame();
  const list = add(new ListView({ width: 200, height: 100 }), 0, 0);
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((title) => loggingButton(title, []));
  list.pushBackCustomItem(d);
  step();
  const arrival = d.getOrderOfArrival();
  list.insertCustomItem(c, 0);
  list.insertCustomItem(b, 0);
  list.insertCustomItem(new Node(), 1);
  list.insertCustomItem(a, 0);
  list.removeItem(2);
  expect(d.getOrderOfArrival()).toBe(arrival);
  step();
  expect([a, b, c, d].map((item) => item.getBoundingBox().y)).toEqual([168, 112, 56, 0]);
  expect(list.getChildren().map((item) => item.getTitleText())).toEqual(['a', 'b', 'c', 'd']);
});

test('an item that is refused, or that leaves as it enters, takes no index', () => {
  const list = uiGame().add(new ListView());
  const [kept, shy] = [new Node(), new Node()];
  shy.onEnter = () => shy.removeFromParent();
  list.pushBackCustomItem(kept);
  list.insertCustomItem(shy, 0);
  expect(() => list.insertCustomItem(kept, 0)).toThrow('already belongs');
  expect(() => list.addChild(new Node(), NaN)).toThrow('finite');
  expect([list.getItem(0) === kept, list.getItem(1)]).toEqual([true, null]);
});

test('a list that its own bind makes longer shows no frame with its rows out of place', () => {
  const { add, player } = uiGame();
  const list = add(new ListView({ width: 200, height: 200 }), 0, 0);
  const bind = (_, index) => index === 9 && list.getItemCount() === 10 && list.reloadItems(20);
  list.setSource({ count: 10, itemLength: 50, create: () => new Node(), bind });
  player.scroll({ x: 100, y: 100 }, { x: 0, y: 200 });
  const bottomOf = (index) => list.getItem(index).convertToWorldSpace({ x: 0, y: 0 }).y;
  expect([list.getItemCount(), ...[4, 7, 9].map(bottomOf)]).toEqual([20, 150, 0, -100]);
});

test('the selected index follows its item as others come and go', () => {
  const { add, step, player } = uiGame();
  const list = add(new ListView({ width: 200, height: 400 }));
  const rows = ['a', 'b', 'c'].map((title) => Button.createWithTitle(title));
  for (const row of rows) list.pushBackCustomItem(row);
  step();
  player.tap(rows[1]);
  list.removeItem(0);
  expect(list.getCurSelectedIndex()).toBe(0);
  list.insertCustomItem(rows[0], 0);
  expect(list.getCurSelectedIndex()).toBe(1);
  rows[1].removeFromParent();
  expect(list.getCurSelectedIndex()).toBe(-1);
});

test('the focus goes along with End, Home and the page keys', () => {
  const { key, log } = longList(100_000);
  key('ArrowDown', 'End', 'Enter', 'ArrowUp', 'Enter', 'End', 'Enter', 'Home', 'Enter');
  key('PageDown', 'Enter', 'ArrowDown', 'Enter');
  expect(log).toEqual([99_999, 99_998, 99_999, 0, 6, 7]);
});

test('the focus follows a page view to the page that a key has turned to', () => {
  const { add, key, step } = uiGame();
  const [pages, log] = [add(new PageView({ width: 200, height: 200 })), []];
  for (const name of 'abc') pages.addPage(loggingButton(name, log));
  step();
  key('Tab', 'End');
  step({ seconds: 1 });
  key('Enter');
  expect([log, pages.getCurrentPageIndex()]).toEqual([['c'], 2]);
});

test('Tab stops once in a list, at the first row in view', () => {
  const { key, log, add, list, step } = longList(100_000);
  add(loggingButton('after', log));
  list.jumpToItem(500, { x: 0, y: 1 }, { x: 0, y: 1 });
  step();
  key('Tab', 'Enter', 'ArrowDown', 'Enter', 'Tab', 'Enter');
  expect(log).toEqual([500, 501, 'after']);
});

test('a log that jumps to its end after each line lays each out only a few times', () => {
  const { add, step } = uiGame();
  const list = add(new ListView({ width: 200, height: 200 }), 0, 0);
  let placings = 0;
  class Line extends Text {
    setPosition(...place) {
      placings++;
      super.setPosition(...place);
    }
  }
  for (let i = 0; i < 1000; i++) {
    list.pushBackCustomItem(new Line('x'));
    list.jumpToBottom();
  }
  expect(list.getScrolledPercentVertical()).toBe(100);
  step();
  expect(list.getItem(999).convertToWorldSpace({ x: 0, y: 0 }).y).toBe(0);
  expect(placings).toBeLessThan(5000);
});
