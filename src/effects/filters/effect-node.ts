import type { Shader } from '../../graphics/shader.ts';
import { rowOf } from '../../scene/node.ts';
import { type NodeScope, setScope } from '../../scene/scope.ts';
import { BlendingNode } from '../../sprites/blending-node.ts';
import { show } from '../../support/checks.ts';
import { beginEffects, showEffects } from './chain.ts';
import type { Effect } from './effect.ts';

/**
 * Draws its subtree off screen, as one picture, and shows that through a chain of effects. Only the
 * pixels near what the subtree draws are worked on. Sizes are in its own points, like a child's.
 *
 * The picture is in a target of the screen's size, from a pool that all effects share, so what is
 * off the screen casts no glow onto it. Blending inside sees only the subtree, and this node's
 * `setBlendFunc` says how the result meets the scene.
 *
 * The whole target is worked on for a bare `GLProgram`, and for a subtree that is turned in depth,
 * has raw GL or particles, has over 2,000 quads and vertices, or spans three quarters of the
 * screen.
 */
export class EffectNode extends BlendingNode {
  #given: readonly (Effect | Shader)[] = [];
  #effects: readonly Effect[] = [];
  readonly #scope: NodeScope = {
    open: (renderer, transform) => beginEffects(renderer, transform, this.#effects),
    close: (renderer, transform) => showEffects(renderer, transform, this.#effects),
  };

  constructor(...effects: (Effect | Shader)[]) {
    super();
    this.#setEffects('EffectNode', effects);
  }

  /** They apply in order. With none, it is a plain node and costs nothing. */
  setEffects(...effects: (Effect | Shader)[]): void {
    this.#setEffects('setEffects', effects);
  }

  getEffects(): readonly (Effect | Shader)[] {
    return this.#given;
  }

  #setEffects(call: string, given: readonly (Effect | Shader)[]): void {
    this.#effects = given.map((effect) => effectOf(call, effect));
    this.#given = given;
    const scope = given.length > 0 ? this.#scope : null;
    if (scope !== (rowOf(this).extras?.scope ?? null)) setScope(rowOf(this), scope);
  }
}

function effectOf(call: string, effect: Effect | (Shader & { reach?: number })): Effect {
  const given = effect as Partial<Effect & Shader> | null;
  if (given?.passes?.length && given.reach! >= 0) return effect as Effect;
  // A game's shader may move pixels any distance, unless it says otherwise.
  if (typeof given?.source === 'string')
    return { passes: [effect as Shader], reach: given.reach ?? Infinity };
  throw new TypeError(`${call}: expected an effect or a GLProgram, got ${show(effect)}.`);
}
