// Headless, a letter is half an em wide, an ideograph a whole one, and a line 1.25 ems high.
import { Label, setTextMeasurer } from 'copra';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { linesOf } from './fonts.js';

function wrapped(text, width, height = 0) {
  return new Label(text, 'Arial', 20, { width, height });
}

const caretsOf = (label) =>
  Array.from({ length: label.getStringLength() + 1 }, (_, i) => label.getCaretRect(i).x);

describe('size', () => {
  test('is right as soon as the text is set, off stage', () => {
    const label = Label.createWithSystemFont('Hello', 'Arial', 20);
    expect(label.getContentSize()).toEqual({ width: 50, height: 25 });
    label.setString('你好\r\nab\n');
    expect(label.getContentSize()).toEqual({ width: 40, height: 75 });
    expect(label.getStringNumLines()).toBe(3);
    label.setString('');
    expect(label.getContentSize()).toEqual({ width: 0, height: 0 });
  });

  test('follows line height, line spacing and letter spacing', () => {
    const label = new Label('abc\nd', 'Arial', 20);
    label.setLineHeight(30);
    label.setLineSpacing(4);
    label.setAdditionalKerning(2);
    expect(label.getContentSize()).toEqual({ width: 34, height: 64 });
  });

  test('makes room for the largest span of a line', () => {
    const label = new Label('', 'Arial', 20);
    label.setSpans(['a', { text: 'b', fontSize: 40 }, '\nc']);
    expect(label.getContentSize()).toEqual({ width: 30, height: 75 });
    expect(label.getString()).toBe('ab\nc');
  });

  test("comes from the game's measurer, kerning included", () => {
    onTestFinished(() => setTextMeasurer(null));
    setTextMeasurer((text, { size, bold }) => ({
      width: size * (text === 'AV' ? 1.5 : text.length) * (bold ? 2 : 1),
      fontBoundingBoxAscent: size,
      fontBoundingBoxDescent: size,
    }));
    const label = new Label('AVA', 'Arial', 10);
    expect(label.getContentSize()).toEqual({ width: 25, height: 20 });
    label.enableBold();
    expect(label.getContentSize().width).toBe(50);
  });
});

describe('wrapping', () => {
  test.each([
    ['at spaces, which may hang', 'one two   three', 70, ['one two   ', 'three']],
    ['after a hyphen', 'well-known fact', 80, ['well-', 'known ', 'fact']],
    ['never at a no-break space', 'go 10\u00a0km', 60, ['go ', '10\u00a0km']],
    ['inside a word that fits no line', 'a abcdefgh', 50, ['a ', 'abcde', 'fgh']],
    ['inside such a word, and not after an indent', '  abcdefgh', 50, ['  abc', 'defgh']],
    ['after an indent, if that keeps a word whole', '  abcd ef', 50, ['  ', 'abcd ', 'ef']],
    [
      'between ideographs, but not before a full stop',
      '你好世界。再见',
      80,
      ['你好世', '界。再见'],
    ],
    ['not after an opening bracket', 'あいう「えお」', 80, ['あいう', '「えお」']],
    ['not before a small kana', 'これちょっと', 60, ['これ', 'ちょっ', 'と']],
    ['between Thai words', 'ภาษาไทยภาษา', 60, ['ภาษา', 'ไทย', 'ภาษา']],
    ['never inside an emoji', '👩‍🚀👍🏽🇯🇵', 1, ['👩‍🚀', '👍🏽', '🇯🇵']],
    ['never between a letter and its accent', 'e\u0301o\u0308', 1, ['e\u0301', 'o\u0308']],
  ])('breaks %s', (_, text, width, lines) => {
    expect(linesOf(wrapped(text, width))).toEqual(lines);
  });

  test('a maximum line width leaves the label as wide as its longest line', () => {
    const label = new Label('one two three', 'Arial', 20);
    label.setMaxLineWidth(95);
    expect(label.getContentSize()).toEqual({ width: 70, height: 50 });
    label.setLineBreakWithoutSpace(true);
    expect(linesOf(label)).toEqual(['one two t', 'hree']);
    label.enableWrap(false);
    expect(label.getContentSize()).toEqual({ width: 130, height: 25 });
  });

  test('text fits on one line of the width that it measured', () => {
    const property = fc.property(
      fc.string(),
      fc.double({ min: 1, max: 99, noNaN: true }),
      (text, size) => {
        const label = new Label(text, 'Arial', size);
        label.setWidth(label.getContentSize().width);
        return label.getStringNumLines() <= 1;
      },
    );
    fc.assert(property, { seed: 1 });
  });
});

test.each([
  ['left', 'top', 0, 75],
  ['center', 'center', 40, 37.5],
  ['right', 'bottom', 80, 0],
])('text aligned %s and %s starts at %d, %d', (across, down, x, y) => {
  const label = new Label('ab', 'Arial', 20, { width: 100, height: 100 }, across, down);
  expect(label.getCaretRect(0)).toEqual({ x, y, width: 0, height: 25 });
});

describe('overflow', () => {
  test('a shrunk label shows a short string at the size first asked for', () => {
    const label = wrapped('', 100, 30);
    label.setOverflow(Label.Overflow.SHRINK);
    label.setString('a rather long string to fit');
    expect(label.getRenderingFontSize()).toBeCloseTo(12, 1);
    expect(label.getFontSize()).toBe(20);
    label.setString('short');
    expect(label.getRenderingFontSize()).toBe(20);
  });

  test('shrinking keeps a long word whole', () => {
    const label = wrapped('abcdefghijklmnopqrst', 100, 500);
    label.setOverflow('shrink');
    expect(label.getStringNumLines()).toBe(1);
    expect(label.getRenderingFontSize()).toBeCloseTo(10, 1);
  });

  test('a label can take the height of its text', () => {
    const label = wrapped('one two three', 50, 10);
    label.setOverflow('resize-height');
    expect(label.getContentSize()).toEqual({ width: 50, height: 75 });
  });
});

describe('direction', () => {
  test('a right-to-left paragraph starts at the right, and its numbers still run rightwards', () => {
    expect(caretsOf(wrapped('אב 12', 100))).toEqual([100, 90, 80, 50, 60, 70]);
  });

  test('a right-to-left word turns round within a left-to-right line', () => {
    expect(caretsOf(wrapped('a אב c', 100))).toEqual([0, 10, 40, 30, 40, 50, 60]);
  });

  test.each([
    ['an emoji does not set the direction', '😀 אב', ['ב', 'א', '😀']],
    ['an emoji does not break a right-to-left phrase', 'a אב 😀 ג', ['a', 'ג', '😀', 'ב', 'א']],
    ['letters of two UTF-16 units run right to left too', '𐤀𐤁 𐤂', ['𐤂', '𐤁', '𐤀']],
  ])('%s', (_, text, fromLeft) => {
    const label = wrapped(text, 200);
    const xOf = (letter) => label.getLetter(text.indexOf(letter)).x;
    expect(text.match(/\S/gu).toSorted((a, b) => xOf(a) - xOf(b))).toEqual(fromLeft);
  });

  test('a right-to-left paragraph wraps in reading order', () => {
    expect(linesOf(wrapped('مرحبا أيها البطل', 100))).toEqual(['مرحبا أيها ', 'البطل']);
  });
});

describe('carets', () => {
  test('a point gives the nearest index on its line, and never one past the line feed', () => {
    const label = new Label('abc\nd👍🏽', 'Arial', 20);
    const at = (x, y) => label.getIndexAt({ x, y });
    expect([at(-9, 99), at(14, 40), at(16, 40), at(99, 40)]).toEqual([0, 1, 2, 3]);
    expect([at(0, 10), at(19, 10), at(21, -50)]).toEqual([4, 5, 9]);
  });

  test('an empty label has a caret of one line', () => {
    expect(new Label('', 'Arial', 20).getCaretRect(0)).toEqual({
      x: 0,
      y: 0,
      width: 0,
      height: 25,
    });
  });

  test('any text keeps its carets inside a label that shrinks, and none splits a letter', () => {
    const pieces = [
      'a',
      'word',
      ' ',
      '\n',
      '\r\n',
      '好',
      '。',
      'אב',
      'سلام',
      '(',
      '7',
      '👩‍🚀',
      'e\u0301',
      'ไทย',
      'कि',
      '\ud83d',
      '\u200b',
    ];
    const texts = fc.array(fc.constantFrom(...pieces), { minLength: 1 }).map((all) => all.join(''));
    const property = fc.property(texts, fc.integer({ min: 5, max: 200 }), (text, width) => {
      const label = wrapped(text, width, 60);
      label.setOverflow('shrink');
      const starts = [...new Intl.Segmenter().segment(text)].map(({ index }) => index);
      for (const index of starts) {
        const { x, y, height } = label.getCaretRect(index);
        expect(Math.min(x, y, width - x, 60 - y - height)).toBeGreaterThan(-1e-3);
        expect([...starts, text.length]).toContain(label.getIndexAt({ x, y: y + height / 2 }));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test('bad settings are refused by name, and change nothing', () => {
  const label = new Label('ab', 'Arial', 20);
  expect(() => label.setString(undefined)).toThrow(/setString: expected a string/);
  expect(() => label.setString('x'.repeat(1_000_001))).toThrow(/1000000/);
  expect(() => label.setFontSize(NaN)).toThrow(/setFontSize/);
  expect(() => label.setDimensions(-1, 0)).toThrow(/setDimensions: the width/);
  expect(() => label.setAlignment('middle')).toThrow(/"center"/);
  expect(() => label.setTextColor('red')).toThrow(/colour/);
  expect(() => label.setSpans([{ text: 'c', font: 'gone.fnt' }])).toThrow(/"gone.fnt"/);
  expect(() => Label.createWithTTF('a', 'gone.ttf', 9)).toThrow(/"gone.ttf"/);
  expect([label.getString(), label.getContentSize()]).toEqual(['ab', { width: 20, height: 25 }]);
});

test('a label keeps the colours that it was given, whatever becomes of them', () => {
  const color = { r: 1, g: 2, b: 3 };
  const label = new Label('ab');
  label.setStyle({ color, outline: { color, size: 1 } });
  color.r = 200;
  expect(label.getStyle()).toMatchObject({ color: { r: 1 }, outline: { color: { r: 1 } } });
  expect(() => label.setSpans('ab')).toThrow(/setSpans: expected an array/);
});
