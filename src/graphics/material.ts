import { show } from '../support/checks.ts';
import * as internal from './internal.ts';
import type { Shader } from './shader.ts';

/** The numbers that GL, and so particle files, use. */
export const BlendFactor = {
  ZERO: 0,
  ONE: 1,
  SRC_COLOR: 768,
  ONE_MINUS_SRC_COLOR: 769,
  SRC_ALPHA: 770,
  ONE_MINUS_SRC_ALPHA: 771,
  DST_ALPHA: 772,
  ONE_MINUS_DST_ALPHA: 773,
  DST_COLOR: 774,
  ONE_MINUS_DST_COLOR: 775,
  SRC_ALPHA_SATURATE: 776,
} as const;

/** The new colour is `src` × what is drawn + `dst` × what was there. Both are `BlendFactor`s. */
export interface BlendFunc {
  readonly src: number;
  readonly dst: number;
}

export const BlendFunc = {
  DISABLE: { src: 1, dst: 0 },
  /** The default. */
  ALPHA_PREMULTIPLIED: { src: 1, dst: 771 },
  ALPHA_NON_PREMULTIPLIED: { src: 770, dst: 771 },
  ADDITIVE: { src: 770, dst: 1 },
  MULTIPLY: { src: 774, dst: 771 },
  SCREEN: { src: 1, dst: 769 },
} as const satisfies Record<string, BlendFunc>;

/** How something is painted, apart from its texture. Equal materials are the same object. */
export interface Material {
  readonly blend: BlendFunc;
  readonly shader: Shader | null;
}

const plainMaterials = new Map<number, Material>();
const shadedMaterials = new WeakMap<Shader, Map<number, Material>>();

export function materialOf({ src, dst }: BlendFunc, shader: Shader | null = null): Material {
  let known = shader ? shadedMaterials.get(shader) : plainMaterials;
  if (!known) {
    if (typeof shader![internal.version] !== 'number') {
      throw new TypeError(
        'setShaderProgram: expected a GLProgram or null. Effects go in an EffectNode.',
      );
    }
    shadedMaterials.set(shader!, (known = new Map()));
  }
  const key = src * 1024 + dst;
  let material = known.get(key);
  if (!material) {
    const factors: number[] = Object.values(BlendFactor);
    if (!factors.includes(src) || !factors.includes(dst)) {
      throw new RangeError(`setBlendFunc: ${show(src)} and ${show(dst)} must be BlendFactors.`);
    }
    known.set(key, (material = { blend: { src, dst }, shader }));
  }
  return material;
}

export const DEFAULT_MATERIAL = /* @__PURE__ */ materialOf(BlendFunc.ALPHA_PREMULTIPLIED);
