// After a change to the game's rules, record anew: node test/game/record.js
// The rules use no chance and the run uses only keys, so neither particles nor layout can change it.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { assets, Director, Playback } from 'copra';
import { expect, onTestFinished, test } from 'vitest';
import { startGame } from '../../examples/game/nightjar/game.ts';
import { SECTORS } from '../../examples/game/nightjar/play/sectors.ts';
import { ART, RECORDING } from './support.js';

test('a recorded run beats every sector and the queen, and ends with the score it had', async () => {
  const recording = JSON.parse(gunzipSync(readFileSync(RECORDING)));
  const director = new Director();
  const { root } = assets;
  onTestFinished(() => {
    director.destroy();
    assets.unloadAll();
    assets.root = root;
  });

  const [heats, phases] = [new Set(), new Set()];
  let [seconds, mostNodes, mostPower] = [0, 0, 0];
  director.on('afterDraw', () => {
    const { battle } = director.getRunningScene() ?? {};
    if (!battle) return;
    heats.add(battle.heat);
    if (battle.campaign.queen) phases.add(battle.campaign.queen.getPhase());
    mostPower = Math.max(mostPower, battle.ship.power);
    mostNodes = Math.max(mostNodes, director.getStats().nodes);
  });

  assets.root = ART;
  const playback = new Playback(director, recording);
  const loaded = startGame(director);
  while (!playback.isDone()) seconds += await playback.step();
  await loaded;

  const { outcome } = director.getRunningScene();
  expect(outcome).toEqual(recording.outcome);
  expect(outcome).toMatchObject({ won: true, isRecord: true });
  expect([...heats]).toEqual(SECTORS.map(({ heat }) => heat));
  expect([...phases]).toEqual([0, 1, 2, 3]);
  expect(mostPower).toBe(4);
  expect(seconds).toBeGreaterThan(4 * 60);
  // Tens of thousands come and go.
  expect(mostNodes).toBeLessThan(600);
});
