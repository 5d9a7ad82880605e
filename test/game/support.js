import { fileURLToPath } from 'node:url';
import { assets, Director, Recorder, SimulatedPlayer } from 'copra';
import { startGame } from '../../examples/game/nightjar/game.ts';
import { ResultScene } from '../../examples/game/nightjar/screens/result.ts';
import { Autopilot, REACTION } from './autopilot.js';

export const RECORDING = new URL('playthrough.json.gz', import.meta.url);
export const ART = fileURLToPath(new URL('../../examples/art', import.meta.url));

/** The game at its title screen, without a browser. */
export async function openGame(director = new Director({ seed: 1 })) {
  assets.root = ART;
  const player = new SimulatedPlayer(director);
  const wait = (seconds) => {
    for (let frame = 0; frame < Math.round(seconds * 10); frame++) director.mainLoop(0.1);
  };
  const type = (code) => {
    player.keyDown(code);
    player.keyUp(code);
  };
  const loaded = startGame(director);
  wait(0.1);
  await loaded;
  wait(1);
  return { director, player, wait, type, scene: () => director.getRunningScene() };
}

/** Has the autopilot play from the title screen to the result. @returns The recording, with its outcome. */
export async function playThrough() {
  const director = new Director({ seed: 1 });
  const recorder = new Recorder(director);
  const { wait, type, scene } = await openGame(director);
  type('Enter');
  wait(1);

  const { battle } = scene();
  const pilot = new Autopilot();
  let held = [];
  while (!(scene() instanceof ResultScene)) {
    const keys = pilot.decide(battle);
    const send = (phase) => (code) => director.input.send({ type: 'key', phase, code });
    held.filter((code) => !keys.includes(code)).forEach(send('up'));
    keys.filter((code) => !held.includes(code)).forEach(send('down'));
    held = keys;
    director.mainLoop(REACTION);
  }
  const recording = { ...recorder.stop(), outcome: scene().outcome };
  director.destroy();
  return recording;
}
