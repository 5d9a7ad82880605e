import type { Shader } from '../../graphics/shader.ts';
import type { Texture2D } from '../../graphics/texture.ts';
import { rowOf } from '../../scene/node.ts';
import type { Renderer } from '../../scene/renderer.ts';
import { type NodeScope, setScope } from '../../scene/scope.ts';
import { BlendingNode } from '../../sprites/blending-node.ts';
import { show } from '../../support/checks.ts';
import { Bounds } from '../bounds.ts';
import {
  beginOffscreen,
  beginScreenSpace,
  drawOffscreen,
  type Offscreen,
  releaseOffscreen,
} from '../offscreen.ts';
import type { Effect } from './effect.ts';

/** For filtering, and for edges that round outwards. In points. */
const SLACK = 2;

/**
 * Draws its subtree off screen, as one picture, and shows that through a chain of effects. Only the
 * pixels near what the subtree draws are worked on.
 */
export class EffectNode extends BlendingNode {
  #given: readonly (Effect | Shader)[] = [];
  #effects: readonly Effect[] = [];
  #offscreen: Offscreen | null = null;
  readonly #view = { x: 0, y: 0, width: 0, height: 0 };
  readonly #bounds = new Bounds();
  #near: Bounds | null = null;
  #margin = 0;
  readonly #scope: NodeScope = {
    culls: true,
    open: (renderer) => this.#open(renderer),
    close: (renderer) => this.#close(renderer),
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

  #reach(): number {
    let reach = SLACK;
    for (const effect of this.#effects) reach += effect.reach;
    return reach;
  }

  #open(renderer: Renderer): void {
    const { view } = renderer;
    const reach = this.#reach();
    const wider = this.#view;
    // What lies just outside a clip may still glow into it.
    if (view && reach < Infinity) {
      wider.x = view.x - reach;
      wider.y = view.y - reach;
      wider.width = view.width + 2 * reach;
      wider.height = view.height + 2 * reach;
    }
    this.#offscreen = beginOffscreen(renderer, view && reach < Infinity ? wider : view);
  }

  #close(renderer: Renderer): void {
    const { texture, content } = this.#offscreen!;
    const effects = this.#effects;
    const bounds = this.#bounds.clear();
    const reach = this.#reach();
    this.#near = reach < Infinity && bounds.addList(content, renderer.list.quads) ? bounds : null;
    this.#margin = bounds.margin + reach;
    this.#offscreen = null;
    if (this.#near?.isEmpty) return releaseOffscreen(renderer, texture);
    let picture: Texture2D | null = texture;
    for (let i = 0; i < effects.length; i++) {
      picture = this.#apply(renderer, effects[i], picture!, i === effects.length - 1);
    }
  }

  /** Releases `original`. @returns The result, unless it was the last and so was shown. */
  #apply(
    renderer: Renderer,
    effect: Effect,
    original: Texture2D,
    isLast: boolean,
  ): Texture2D | null {
    const { passes, keepsOriginal } = effect;
    let picture: Texture2D | null = original;
    for (let i = 0; i < passes.length; i++) {
      const completes = i === passes.length - 1;
      const shows = completes && isLast;
      const blend = shows ? rowOf(this).material.blend : undefined;
      const result = shows ? null : beginOffscreen(renderer).texture;
      beginScreenSpace(renderer, this.#near, this.#margin);
      drawOffscreen(renderer, picture!, passes[i], blend);
      if (completes && keepsOriginal) drawOffscreen(renderer, original, null, blend);
      renderer.endScope();
      if (result) renderer.endScope();
      if (picture !== original) releaseOffscreen(renderer, picture!);
      picture = result;
    }
    releaseOffscreen(renderer, original);
    return picture;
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
