import { AssetError, AssetStore, UnavailableError } from 'copra';
import { expect, test, vi } from 'vitest';
import { asFiles, image, sheet, xmlPlist } from './files.js';
import { servedStore } from './server.js';

/** A list of parts, each `[kind, path, options]`. The kind `room` is another such list. */
const room = {
  kind: 'room',
  extensions: ['.room'],
  load: (file) =>
    Promise.all(
      file
        .json()
        .map(([kind, path, options], i) =>
          file.load(kind === 'room' ? room : kind, path, { where: `parts[${i}]`, ...options }),
        ),
    ),
};
const roomOf = (...parts) => JSON.stringify(parts);

async function storeWith(files) {
  const served = await servedStore(files);
  served.store.addLoader(room);
  return served;
}

test('a loader gets the files that its file names, and they are unloaded with it', async () => {
  const { store, requests } = await storeWith({
    'rooms/hall.ROOM': roomOf(
      ['atlas', '..\\art\\ships.plist'],
      ['room', 'cellar.json'],
      ['text', 'hello.txt', { fromRoot: true }],
    ),
    'rooms/cellar.json': roomOf(['texture', '../art/sea.png'], ['data', 'loot.json']),
    'rooms/loot.json': '{"gold": 3}',
    'art/ships.plist': xmlPlist(sheet(['ship.png'], 'sea.png')),
    'art/sea.png': image(),
    'hello.txt': 'hello',
  });
  await store.load('rooms/hall.ROOM');
  const [atlas, [texture, loot], text] = store.get(room, 'rooms/hall.ROOM');
  expect([atlas.textures[0] === texture, loot, text]).toEqual([true, { gold: 3 }, 'hello']);
  expect(store.getSpriteFrame('ship.png').texture).toBe(texture);
  expect(store.names(room)).toEqual(['rooms/hall.ROOM', 'rooms/cellar.json']);
  expect(requests).toHaveLength(6);
  expect(() => store.get(room, 'hall')).toThrow(
    'No room is named "hall". Did you mean "rooms/hall',
  );

  store.unload('rooms/hall.ROOM');
  expect([...store.names(room), ...store.names('frame'), ...store.names('file')]).toEqual([]);
  expect(texture.getReferenceCount()).toBe(0);
});

test('one file can be read by several loaders, and unloading it tells each', async () => {
  const unloaded = vi.fn();
  const length = { kind: 'length', load: (file) => (file.onUnload(unloaded), file.text().length) };
  const { store, requests } = await servedStore({ 'a.json': '[]' });
  await store.load(['a.json', ...[room, length].map((loader) => ({ name: 'a.json', loader }))]);
  const results = () => ['data', room, length].map((kind) => store.find(kind, 'a.json'));
  expect([results(), requests]).toEqual([[[], [], 2], ['a.json']]);
  store.unload('a.json');
  expect(results()).toEqual([undefined, undefined, undefined]);
  expect(unloaded).toHaveBeenCalledOnce();
});

test("a player's files reach a loader by their endings", async () => {
  const store = new AssetStore();
  store.addLoader(room);
  await store.load(asFiles({ 'a.room': roomOf(['texture', 'art/b.png']), 'b.png': image(5, 3) }));
  expect(store.get(room, 'a.room')[0].width).toBe(5);
});

test('errors name the file and the place in it', async () => {
  const { store } = await storeWith({
    'a.room': roomOf(['texture', 'sea.png'], ['sound', 'gone.mp3']),
    'sea.png': image(),
    'b.room': '{}',
    'c.room': '[]',
  });
  const missing = await store.load('a.room').catch((error) => error);
  expect(missing).toBeInstanceOf(UnavailableError);
  expect(missing.message).toBe(
    'gone.mp3: the server answered 404. "a.room" refers to it at parts[1].',
  );
  expect(store.names('texture')).toEqual([]);

  const crashed = await store.load('b.room').catch((error) => error);
  expect(crashed).toMatchObject({ file: 'b.room', cause: expect.any(TypeError) });

  const load = () => Promise.reject(new AssetError('expected a door.', 'walls[2]'));
  await expect(store.load({ name: 'c.room', loader: { kind: 'door', load } })).rejects.toThrow(
    'c.room, walls[2]: expected a door.',
  );
});

test('files that need each other in a circle are refused', async () => {
  const { store } = await storeWith({
    'self.room': roomOf(['room', 'self.room']),
    'a.room': roomOf(['room', 'b.room']),
    'b.room': roomOf(['room', 'c.room']),
    'c.room': roomOf(['room', 'a.room']),
  });
  const reasons = [];
  const onError = ({ reason }) => reasons.push(reason.split(',')[0]);
  await store.load(['self.room', 'a.room', 'b.room'], { onError });
  expect(reasons).toEqual(Array(3).fill('it needs itself'));
  expect(store.names(room)).toEqual([]);
});
