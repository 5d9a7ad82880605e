// PixiJS's ParticleContainer has no tree, no z-order, one texture and no events, so it is not raced.
// Where a scene needs none of those, it is shown as the limit of what the work could cost.
import * as PIXI from 'pixi.js';
import { forAll, kits } from './kits.js';

export const LIMIT = 'pixi ParticleContainer';

/** Plays a scene with particles in place of the sprites of a PixiJS kit. */
export function asParticles(kit, build, dynamicProperties = { position: true }) {
  const root = kit.root.addChild(new PIXI.ParticleContainer({ dynamicProperties }));
  let hasRemoved = false;
  const made = build({
    ...kit,
    root,
    Sprite: PIXI.Particle,
    sprite: (texture, Class = PIXI.Particle) => new Class({ texture, anchorX: 0.5, anchorY: 0.5 }),
    add: (parent, particle) => parent.addParticle(particle),
    // `removeParticle` searches the list each time, so a frame's removals are marked and share one pass.
    remove(_parent, particle) {
      particle.x = NaN;
      hasRemoved = true;
    },
    move(particle, x, y) {
      particle.x = x;
      particle.y = y;
    },
    stretch(particle, x, y) {
      particle.scaleX = x;
      particle.scaleY = y;
    },
  });
  const step = made.step ?? made;
  return (frame) => {
    step(frame);
    if (!hasRemoved) return;
    root.particleChildren = root.particleChildren.filter(({ x }) => !Number.isNaN(x));
    root.update();
    hasRemoved = false;
  };
}

/** As `forAll`, with the limit beside the three engines. */
export function withLimit(settings, build) {
  const references = { [LIMIT]: (game) => asParticles(kits.pixi(game), build) };
  return forAll({ ...settings, references }, build);
}
