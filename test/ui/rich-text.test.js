import {
  Button,
  Color3B,
  Label,
  Node,
  Playback,
  Recorder,
  RichElement,
  RichElementCustomNode,
  RichElementImage,
  RichElementNewLine,
  RichElementText,
  RichText,
  Sprite,
  Text,
  VBox,
} from 'copra';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { solidTexture } from '../support/headless.js';
import { boxOf, uiGame } from './game.js';

// Headless, a letter of the default theme is 12 wide and a line 30 high.
const { WHITE, RED } = Color3B;

function block(width, height) {
  const node = new Node();
  node.setContentSize(width, height);
  return node;
}

/** Shows a text with its bottom left at the origin. */
function shown(text, width = 0, game = uiGame()) {
  text.setAnchorPoint(0, 0);
  text.setContentSize(width, 0);
  game.add(text, 0, 0);
  return { ...game, text };
}

const sizeOf = (node) => [node.getContentSize().width, node.getContentSize().height];
const cornerOf = (node) => Object.values(node.convertToWorldSpace({ x: 0, y: 0 }));
const glyphsOf = (drawn) =>
  drawn()
    .filter(({ node }) => node instanceof Label)
    .map((glyph) => ({ ...glyph, node: null }));

describe('markup', () => {
  test('draws as the same spans of a label do', () => {
    const { drawn, scene } = shown(
      new RichText(
        '<b>a<i>b</i></b> <font color="#f00" size="40">c<small>d<big>e</big></small></font><br/>' +
          '<u>f</u><del>g</del><outline color="blue" size="2">h</outline>&lt;&amp;&nbsp;<!-- note -->é',
      ),
    );
    const rich = glyphsOf(drawn);
    const label = new Label('', 'system-ui, sans-serif', 24);
    label.setTextColor({ r: 240, g: 243, b: 250 });
    label.setAnchorPoint(0, 0);
    label.setSpans([
      { text: 'a', bold: true },
      { text: 'b', bold: true, italic: true },
      ' ',
      ...Object.entries({ c: 40, d: 32, e: 40 }).map(([text, fontSize]) => ({
        text,
        fontSize,
        color: RED,
      })),
      '\n',
      { text: 'f', underline: true },
      { text: 'g', strikethrough: true },
      { text: 'h', outline: { color: Color3B.BLUE, size: 2 } },
      '<&\u00a0é',
    ]);
    scene.removeAllChildren();
    scene.addChild(label);
    expect(rich.length).toBeGreaterThan(10);
    expect(rich).toEqual(glyphsOf(drawn));
  });

  test('whatever a value holds stays text, in a sentence or in an attribute', () => {
    const pieces = fc.constantFrom(
      '<b>',
      '</a>',
      '"',
      '&',
      '&amp;',
      '{v}',
      '}}',
      '<img src="x"/>',
      '\0',
      'é',
      '$&',
    );
    const { text, player } = shown(new RichText());
    const opened = [];
    text.setOpenUrlHandler((url) => opened.push(url));
    const staysText = (parts) => {
      const v = parts.join('');
      text.setString('<a href="to:{v}">go</a> {{{v}}}', { v });
      player.tap({ x: 5, y: 15 });
      expect([text.getPlainText(), opened.pop()]).toEqual([`go {${v}}`, `to:${v}`]);
    };
    fc.assert(fc.property(fc.array(pieces), staysText), { seed: 1, numRuns: 50 });
    expect(new RichText('{a} {{').getPlainText()).toBe('{a} {{');
  });

  test.for([
    ['one\r\n😀 <b>two', 'line 2, column 9, at its end: <b> is still open'],
    ['a <b><i>x</b></i>', 'line 1, column 10, at "</b></i>": <i> is still open'],
    ['a </b>', 'column 3, at "</b>": this closes no tag'],
    ['1 < 2', 'column 3, at "< 2": this closes no tag, or is a < that'],
    ['R & D', 'For & itself, write &amp;'],
    ['😀<blink>x</blink>', 'column 2, at "<blink>x</blink>": in <blink>, there is no such tag'],
    ['<font colour="#f00">x</font>', 'no attribute colour. It takes face, size, color'],
    ['<font color="rouge">x</font>', '"rouge" is no colour'],
    ['<font size="big">x</font>', 'size must be a number'],
    ['<font size="-1">x</font>', 'column 1'],
    ['ab<font face="lost.fnt">x</font>', /column 3.*lost\.fnt/],
    ['ab<img src="lost.png"/>', /column 3.*lost\.png/],
    ['<a>x</a>', 'href is missing'],
    [
      '<b>hi {nmae}</b>',
      'column 7, at "{nmae}</b>": {nmae} needs a string, a number or a node; the values given are: name',
    ],
    ['{constructor}', '{constructor} needs'],
    ['<b>'.repeat(65) + '</b>'.repeat(65), 'more than 64 deep'],
    ['<b>'.repeat(100_000), 'more than 64 deep'],
  ])('that is bad is refused with its position, and the text stays (%#)', ([markup, message]) => {
    const text = new RichText('<b>kept</b>');
    expect(() => text.setString(markup, { name: 'Ada' })).toThrow(message);
    expect([text.getString(), text.getPlainText(), sizeOf(text)]).toEqual([
      '<b>kept</b>',
      'kept',
      [48, 30],
    ]);
  });

  test('has the tags that a game defines', () => {
    RichText.defineTag('huge', () => ({ sizeFactor: 2 }));
    RichText.defineTag('gap', ({ width }) => block(Number(width), 1));
    onTestFinished(() => ['huge', 'gap'].forEach((name) => RichText.defineTag(name, null)));
    expect(sizeOf(new RichText('<huge>a</huge><gap width="7"/>'))).toEqual([31, 60]);
  });

  test('gives each shadow and glow to its own words alone', () => {
    const { drawn } = shown(
      new RichText('ab<shadow color="#f00">c</shadow><glow color="#00f">de</glow>'),
    );
    const count = (r, b) =>
      glyphsOf(drawn).filter(({ color }) => color.r === r && color.b === b).length;
    expect([count(240, 250), count(255, 0), count(0, 255)]).toEqual([5, 1, 2]);
  });
});

describe('a node', () => {
  test('wraps like a letter, makes its line higher, and keeps its full stop', () => {
    const icon = block(20, 50);
    const { text } = shown(new RichText('abc {icon}.', { icon }), 80);
    expect([sizeOf(text), cornerOf(icon)]).toEqual([
      [80, 50],
      [48, 0],
    ]);
    text.setContentSize(79, 0);
    expect([sizeOf(text), cornerOf(icon)]).toEqual([
      [79, 80],
      [0, 0],
    ]);
  });

  test('stands in reading order in text that runs right to left', () => {
    const icon = block(20, 10);
    shown(new RichText('א{icon}בגד', { icon }));
    expect(cornerOf(icon)[0]).toBe(36);
  });

  test('moves the words, and the layout around them, when it is resized or taken away', () => {
    const { add, step } = uiGame();
    const [count, last] = [new Text('9'), block(1, 1)];
    const column = add(new VBox(), 0, 0);
    column.place(new RichText('{count}{last}', { count, last }));
    step();
    count.setString('100');
    step();
    expect([cornerOf(last)[0], boxOf(column)[2]]).toEqual([36, 37]);
    count.removeFromParent();
    step();
    expect(cornerOf(last)[0]).toBe(0);
  });

  test('can be a button, keeps running when a new string has it too, and is freed when not', () => {
    const log = [];
    const button = Button.createWithTitle('Go', () => log.push('button'));
    const { text, player } = shown(new RichText('a{button}', { button }));
    text.addClickEventListener(() => log.push('text'));
    button.schedule(() => {}, { key: 'timer' });
    text.setString('{button} again', { button });
    player.tap(button);
    expect([log, button.isScheduled('timer')]).toEqual([['button'], true]);
    expect(() => text.setString('{button}{button}', { button })).toThrow('one place only');
    text.setString('');
    expect(button.getParent()).toBeNull();
  });
});

test("Cocos's elements are added, tinted, sized and removed", () => {
  const { text, drawn } = shown(RichText.create());
  const image = RichElementImage.create(2, RED, 128, solidTexture());
  const flags = RichElementText.BOLD_FLAG | RichElementText.URL_FLAG;
  text.pushBackElement(RichElementText.create(1, WHITE, 255, '<b>', 'serif', 10, flags, 'here'));
  text.pushBackElement(image);
  text.pushBackElement(RichElementNewLine.create(3, WHITE, 255));
  text.insertElement(RichElementCustomNode.create(4, WHITE, 255, block(9, 9)), 0);
  image.setWidth(30);
  expect([sizeOf(text)[0], text.getPlainText()]).toEqual([9 + 15 + 30, '<b>\n']);
  const sprite = drawn().find(({ node }) => node instanceof Sprite).node;
  expect([sprite.getDisplayedColor(), sprite.getDisplayedOpacity()]).toEqual([RED, 128]);
  text.removeElement(image);
  text.removeElement(0);
  expect([sizeOf(text)[0], text.getElements().map((each) => each.getTag())]).toEqual([15, [1, 3]]);
  expect(sizeOf(RichText.createWithXML('ab', { KEY_FONT_SIZE: 48 }))).toEqual([48, 60]);
});

test('a thousand elements are laid out once, and a text at rest not at all', () => {
  const { text, step } = shown(new RichText(), 500);
  let placings = 0;
  const node = Object.assign(block(5, 5), { setPosition: () => placings++ });
  text.pushBackElement(new RichElement(node));
  for (let i = 0; i < 1000; i++)
    text.pushBackElement(new RichElement('word ', { bold: i % 2 === 0 }));
  step({ frames: 5 });
  expect([placings, text.getLetterCount()]).toEqual([1, 5001]);
});

describe('a link', () => {
  /** aaaa [bb
   *  cc] ddd [e] */
  function linked(game) {
    const log = [];
    const text = new RichText('aaaa <a href="one">bb <b>cc</b></a> ddd <a href="two">e</a>');
    text.setOpenUrlHandler((url) => log.push(url));
    text.addClickEventListener(() => log.push('text'));
    return { ...shown(text, 100, game), log };
  }

  test('is tapped on each of its lines, and not beside them', () => {
    const { player, log } = linked();
    for (const [x, y] of [
      [66, 45],
      [6, 15],
      [6, 45],
      [50, 15],
      [90, 15],
    ])
      player.tap({ x, y });
    expect(log).toEqual(['one', 'one', 'text', 'text', 'two']);
  });

  test('is reached by keys, keeps the focus as the text wraps anew, and replays', async () => {
    const game = uiGame();
    const recorder = new Recorder(game.director);
    const { key, log, text } = linked(game);
    key('Tab', 'Tab', 'Enter', 'Tab');
    expect(text.getCurrentFocusedWidget().getAccessibleName()).toBe('e');
    text.setContentSize(500, 0);
    key('Enter');
    expect(log).toEqual(['one', 'two']);
    const again = linked();
    await new Playback(again.director, recorder.stop()).run();
    expect(again.log).toEqual(log);
  });

  test('works in a clone, and not while it is disabled or yet to be revealed', () => {
    const { text, add, player, log } = linked();
    text.setVisibleLetterCount(5);
    player.tap({ x: 66, y: 45 });
    add(text.clone(), 200, 0);
    player.tap({ x: 266, y: 45 });
    text.finishReveal();
    text.setEnabled(false);
    player.tap({ x: 66, y: 45 });
    expect(log).toEqual(['text', 'one']);
  });
});

describe('a reveal', () => {
  test('shows letter after letter, each where it will stay, and then finishes', async () => {
    const icon = new Sprite(solidTexture());
    const { text, drawn, step } = shown(new RichText('a👨‍👩‍👧<b>c</b>{icon} wrapped', { icon }), 100);
    const whole = glyphsOf(drawn);
    const counts = [];
    const { finished } = text.reveal(10, (count) => counts.push(count));
    const hasIcon = () => drawn().some(({ node }) => node === icon);
    expect([glyphsOf(drawn), text.getLetterCount()]).toEqual([[], 12]);
    step({ dt: 0.1, frames: 3 });
    expect([glyphsOf(drawn), hasIcon(), text.isRevealing()]).toEqual([
      whole.slice(0, 3),
      false,
      true,
    ]);
    step({ dt: 0.1 });
    expect(hasIcon()).toBe(true);
    step({ dt: 2 });
    expect([await finished, counts, glyphsOf(drawn)]).toEqual([true, [1, 2, 3, 4, 12], whole]);
  });

  test('is ended by a tap, or by the next string', async () => {
    const { text, step } = shown(new RichText('Hello there'));
    for (const end of [() => text.finishReveal(), () => text.setString('Hello again')]) {
      const { finished } = text.reveal(1);
      step({ frames: 2 });
      end();
      step({ seconds: 2 });
      expect([await finished, text.getVisibleLetterCount()]).toEqual([false, 11]);
    }
    expect(() => text.reveal(0)).toThrow('above 0 letters a second');
  });
});
