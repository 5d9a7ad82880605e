import fc from 'fast-check';
import { expect, test } from 'vitest';
import { binaryPlist, storeOf, xmlPlist } from './files.js';

const dataOf = async (file) => (await storeOf({ 'a.plist': file })).get('data', 'a.plist');

const text = fc.string({ unit: fc.constantFrom(...'ab <>&"\'/;#'.split(''), '位', '😀') });
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    text,
    fc.boolean(),
    fc.maxSafeInteger(),
    fc.integer().map((n) => n / 8),
    fc.uint8Array({ maxLength: 40 }),
    fc.array(tie('value'), { maxLength: 20 }),
    fc.dictionary(text, tie('value'), { maxKeys: 4, noNullPrototype: true }),
  ),
}));

test('what another library writes, as XML or binary, reads back the same', async () => {
  const property = fc.asyncProperty(value, async (level) => {
    expect(await dataOf(xmlPlist({ level }))).toEqual({ level });
    expect(await dataOf(binaryPlist({ level }))).toEqual({ level });
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a list reads the same, or fails the same, with a comment after it', async () => {
  const file = xmlPlist({ a: [1.5, 'b>c', { c: true, d: [], e: {} }], f: Uint8Array.of(1), g: '' });
  const pieces = ['', '<', '>', '/', '&amp;', '\r\n', '\x01', ']]>', '<key>', '</dict>', '<true/>'];
  const outcomeOf = (text) => dataOf(text).catch(() => 'refused');
  const property = fc.asyncProperty(
    fc.nat(file.length),
    fc.nat(3),
    fc.constantFrom(...pieces),
    async (at, length, piece) => {
      const edited = file.slice(0, at) + piece + file.slice(at + length);
      fc.pre(edited.trimEnd().endsWith('</plist>'));
      expect(await outcomeOf(edited)).toEqual(await outcomeOf(`${edited}<!-- -->`));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a list edited by hand reads as Cocos reads it', async () => {
  const file = `<!-- <array> -->
    <plist version='1.0'><dict >
      <key>a<!-- > -->b</key> stray <string><![CDATA[<&>]]>&#65;&#x4f4d; R&D</string >
      <key>empty</key><string />
      <key>yes</key><true></true>
      <key>word</key><real>__x__</real>
    </dict></plist>`;
  expect(await dataOf(file)).toEqual({ ab: '<&>A位 R&D', empty: '', yes: true, word: 0 });
});

test('a list that is cut anywhere is refused', async () => {
  const file = xmlPlist({ a: [1, 'b', { c: true }] }).trim();
  for (let length = 0; length < file.length; length++) {
    await expect(dataOf(file.slice(0, length))).rejects.toThrow(/^a.plist, line \d+: /);
  }
});
