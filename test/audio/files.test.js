// Each fixture is half a second of a 440 Hz sine, from `ffmpeg -f lavfi -i sine=f=440:d=0.5`.
import { readdirSync, readFileSync } from 'node:fs';
import { AssetError, AssetStore } from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSoundInfo } from '../../src/formats/sound/sound.ts';

const FOLDER = new URL('fixtures/', import.meta.url);
const NAMES = readdirSync(FOLDER);
const read = (name) => new Uint8Array(readFileSync(new URL(name, FOLDER)));

async function load(name, bytes = read(name)) {
  const store = new AssetStore();
  await store.load(new File([bytes], name));
  return store.get('sound', name);
}

test.for(NAMES)('the length of %s is known without decoding it', async (name) => {
  // Raw AAC does not say how much silence its encoder added.
  expect((await load(name)).duration).toBeCloseTo(
    name === 'tone.aac' ? 0.534 : 0.5,
    name === 'tone.webm' ? 1 : 2,
  );
});

test('a recording whose writer never went back to fill in its length is measured', async () => {
  const wav = Buffer.from(read('tone.wav'));
  wav.writeUInt32LE(0, wav.indexOf('data') + 4);
  expect((await load('tone.wav', wav)).duration).toBeCloseTo(0.5);

  const webm = Buffer.from(read('tone.webm'));
  // The duration becomes a void element of the same size.
  webm.set([0xec, 0x89], webm.indexOf(Uint8Array.of(0x44, 0x89, 0x88)));
  expect((await load('tone.webm', webm)).duration).toBeCloseTo(0.5, 1);
});

test('a sound is known by its content, whatever its name says', async () => {
  expect((await load('tone.mp3', read('tone.ogg'))).duration).toBeCloseTo(0.5);
});

test.for([
  ['cut.wav', read('tone.wav').subarray(0, 2000), /cut\.wav, data chunk: it is cut short/],
  ['cut.m4a', read('tone.m4a').subarray(0, 200), /cut\.m4a: .* give no length/],
  ['old.caf', new TextEncoder().encode('caff\0\x01\0\0desc'), /old\.caf: .* Convert it/],
])('%s is refused with its name and the cause', async ([name, bytes, message]) => {
  await expect(load(name, bytes)).rejects.toThrow(message);
});

test.for(NAMES)('a damaged %s has a length or is refused with an AssetError', (name) => {
  const whole = read(name);
  const place = fc.oneof(fc.nat(120), fc.nat(whole.length - 1));
  const scratches = fc.array(fc.tuple(place, fc.oneof(fc.constantFrom(0, 1, 255), fc.nat(255))));
  const survives = fc.property(scratches, fc.option(place, { freq: 2 }), (changes, end) => {
    const bytes = whole.slice(0, end ?? whole.length);
    for (const [at, byte] of changes) bytes[at] = byte;
    try {
      const { duration } = readSoundInfo(bytes);
      return duration > 0 && duration < Infinity;
    } catch (error) {
      return error instanceof AssetError;
    }
  });
  fc.assert(survives, { seed: 1, numRuns: 500 });
});
