import { parseParticles } from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { binaryPlist, bytesOf, storeOf, xmlPlist } from './files.js';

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

test('a decimal comma is read, and digits that may be grouped are refused', async () => {
  const real = (text) => dataOf(`<plist><dict><key>a</key><real>${text}</real></dict></plist>`);
  const read = ['0,19', '-12,5', '0,250', '1250,125', '\u22123.5', '1,5e2', ' 7 '].map(real);
  expect((await Promise.all(read)).map(({ a }) => a)).toEqual([
    0.19, -12.5, 0.25, 1250.125, -3.5, 150, 7,
  ]);
  for (const text of ['1,250', '1,250.5', '1.250,5', '1 250'])
    await expect(real(text)).rejects.toThrow(`a.plist, key "a": "${text}" is ambiguous.`);
  const particles = await parseParticles(bytesOf(xmlPlist({ maxParticles: 1, speed: '0,19' })));
  expect(particles.speed).toBe(0.19);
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
