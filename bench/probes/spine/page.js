// Draws one skeleton in copra and in the official PixiJS runtime, and compares the pixels.
import { DT, engines, HEIGHT, WIDTH } from '../../engines.js';
import { runtimes } from '../../skeletons.js';

/** Pictures of each animation. */
const TIMES = 4;
/** Of 255, in any channel. */
const TOLERANCE = 12;
/** Not black, so that a wrong alpha or blend shows. */
const GROUND = { r: 90, g: 110, b: 130 };

let games;

async function start() {
  const [copra, pixi] = [engines.copra(), await engines.pixi()];
  copra.director.setClearColor(GROUND);
  pixi.app.renderer.background.color = GROUND;
  return { copra, pixi };
}

function pixelsOf({ gl }) {
  const data = new Uint8Array(WIDTH * HEIGHT * 4);
  gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, data);
  return data;
}

/** The share that differs, of the pixels that either one drew. */
function difference(ours, theirs) {
  const ground = Object.values(GROUND);
  const apart = (a, at, b, from) =>
    Math.max(
      Math.abs(a[at] - b[from]),
      Math.abs(a[at + 1] - b[from + 1]),
      Math.abs(a[at + 2] - b[from + 2]),
    );
  let [drawn, different] = [0, 0];
  for (let at = 0; at < ours.length; at += 4) {
    if (apart(ours, at, ground, 0) + apart(theirs, at, ground, 0) > 0) drawn++;
    if (apart(ours, at, theirs, at) > TOLERANCE) different++;
  }
  return { share: different / Math.max(drawn, 1), drawn };
}

/** Plays every animation, taking the skins in turn. @returns The worst picture. */
window.compareSkeleton = async (skeleton, atlas) => {
  const { copra, pixi } = (games ??= await start());
  const addOurs = await runtimes.copra(copra, skeleton, atlas);
  const addTheirs = await runtimes.pixi(pixi, skeleton, atlas);
  const sample = addOurs(0, 0, 1).node;
  sample.removeFromParent();
  const { animations, skins } = sample.getSkeletonData();
  let worst = { share: -1 };
  let [pictures, blank] = [0, 0];
  for (const [i, { name, duration }] of animations.entries()) {
    const skin = skins.at(-1 - (i % Math.max(1, skins.length - 1))).name;
    sample.setSkin(skin);
    sample.setToSetupPose();
    const box = sample.getBoundingBox();
    const scale = Math.min(1, (0.6 * HEIGHT) / Math.max(box.width, box.height));
    const place = [WIDTH / 2 - box.getMidX() * scale, HEIGHT / 2 - box.getMidY() * scale, scale];
    const both = [addOurs(...place), addTheirs(...place)];
    for (const { state, setSkin } of both) {
      setSkin(skin);
      state.setAnimation(0, name, true);
    }
    // Frame by frame, so that physics runs as in a game.
    const frames = Math.ceil(duration / DT / TIMES) || 1;
    for (let time = 1; time <= TIMES; time++) {
      for (let frame = 0; frame < frames; frame++) {
        for (const { node } of both) node.update(DT * 0.97);
      }
      copra.director.pause();
      copra.frame();
      pixi.frame();
      const { share, drawn } = difference(pixelsOf(copra), pixelsOf(pixi));
      pictures++;
      if (drawn === 0) blank++;
      if (share <= worst.share) continue;
      const images = [copra, pixi].map(({ canvas }) => canvas.toDataURL());
      worst = { share, images, where: `${name} at ${(time * frames * DT * 0.97).toFixed(2)} s` };
    }
    both[0].node.removeFromParent();
    both[1].node.destroy();
  }
  return { ...worst, pictures, blank };
};

export default {};
