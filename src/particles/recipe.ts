/** From records to quads, twice over: in GLSL for long runs, and here for short ones and for tests. */
import { QuadRun } from '../geometry/quad-run.ts';
import { type QuadRecipe, RUN_COLOR, RUN_QUAD_SIZE, RUN_UV } from '../graphics/geometry-data.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import { Bounds } from '../math/bounds.ts';
import { packColor } from '../math/color.ts';
import type { ReadonlyMatrix } from '../math/matrix.ts';
import { lerp } from '../math/scalar.ts';
import { flown, type Pool } from './pool.ts';
import * as record from './record.ts';

// Where things are in the uniforms.
/** One upright particle of size 1 around the origin, laid out as a run's quad. */
const MODEL = 0;
/** The 2×2 matrix from the origins' space to the emitter's. */
const TO_EMITTER = 12;
const EMITTER_PLACE = 16;
const GRAVITY = 18;
const NOW = 20;
const MOTION = 21;
const FLIP = 22;
const TIMES_ALPHA = 23;

const origins = /* @__PURE__ */ new Bounds();

const PLACE = `
uniform vec4 uRecipe[6];
// Cosine and sine by their series: a GPU's own are too coarse for a long radius.
vec2 direction(float turns) {
  vec2 x = (abs(fract(turns - vec2(0, .25)) - .5) - .25) * 6.2831853, square = x * x;
  return x * (1. - square / 6. * (1. - square / 20. * (1. - square / 42. * (1. - square / 72.))));
}
vec4 place() {
  int record = (gl_VertexID >> 2) * 4;
  vec4 path = floats(uRun, record), birth = floats(uRun, record + 1);
  vec4 look = floats(uRun, record + 2);
  uvec4 colors = fetch(uRun, record + 3);
  float now = uRecipe[5].x, motion = uRecipe[5].y, flip = uRecipe[5].z;
  if (birth.y <= now) return vec4(0, 0, 0, 1);
  float lived = now - birth.x, age = lived / (birth.y - birth.x);

  vec2 centre = path.xy;
  if (motion == 0.) centre += (path.zw + uRecipe[4].zw * lived / 2.) * lived * flip;
  if (motion == 2.) centre = -direction(path.x + path.y * lived) * (path.z + path.w * age) * vec2(1, flip);
  centre += mat2(uRecipe[3]) * (birth.zw - uRecipe[4].xy);

  vec2 c = corner(), turn = direction(look.z + look.w * age) * (look.x + look.y * age);
  vec4 color = mix(unpack(colors.x), unpack(colors.y), age);
  vColor = vec4(color.rgb * mix(1., color.a, uRecipe[5].w), color.a) * unpack(uPaint.x);
  vUv = uRecipe[2].xy + uRecipe[2].zw * vec2(c.x, 1. - c.y);
  vSurface = uPaint.y;
  return vec4(centre + mat2(turn.x, -turn.y, turn.y, turn.x) * (mat2(uRecipe[0]) * c + uRecipe[1].xy), 0, 1);
}`;

export class ParticleRecipe implements QuadRecipe {
  readonly place = PLACE;
  readonly texelsPerQuad = record.RECORD_SIZE / 4;
  readonly uniforms = new Float32Array(24);
  readonly #pool: Pool;
  readonly #quads = new QuadRun();

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  setFrame(frame: SpriteFrame): void {
    const quads = this.#quads;
    quads.texture = frame.texture;
    quads.clear();
    quads.addFrame(frame, -0.5, -0.5, 1, 1, 0);
    this.uniforms.set(quads.floats.subarray(0, RUN_QUAD_SIZE), MODEL);
  }

  /**
   * Takes the pool as it is now.
   * @param space From the emitter's space to the one that the origins are in.
   * @param timesAlpha Whether a particle's colour is multiplied by its alpha.
   * @returns False if the emitter is scaled to nothing.
   */
  prepare(space: ReadonlyMatrix, timesAlpha: boolean): boolean {
    const { uniforms } = this;
    const { gravity, now, motion, flip } = this.#pool;
    const area = space[0] * space[5] - space[1] * space[4];
    uniforms[TO_EMITTER] = space[5] / area;
    uniforms[TO_EMITTER + 1] = -space[1] / area;
    uniforms[TO_EMITTER + 2] = -space[4] / area;
    uniforms[TO_EMITTER + 3] = space[0] / area;
    uniforms[EMITTER_PLACE] = space[12];
    uniforms[EMITTER_PLACE + 1] = space[13];
    uniforms[GRAVITY] = gravity.x;
    uniforms[GRAVITY + 1] = gravity.y;
    uniforms[NOW] = now;
    uniforms[MOTION] = motion;
    uniforms[FLIP] = flip;
    uniforms[TIMES_ALPHA] = Number(timesAlpha);
    return area !== 0;
  }

  /** Writes a box, in the emitter's space, that holds every particle. Null if none is known. */
  measure(out: Bounds): Bounds | null {
    const { extent } = this.#pool;
    const { reach } = extent;
    if (reach === Infinity) return null;
    const u = this.uniforms;
    const { x, y, right, top } = extent.originsInto(origins);
    out.clear();
    for (let corner = 0; corner < 4; corner++) {
      const apartX = (corner & 1 ? right : x) - u[EMITTER_PLACE];
      const apartY = (corner & 2 ? top : y) - u[EMITTER_PLACE + 1];
      const localX = u[TO_EMITTER] * apartX + u[TO_EMITTER + 2] * apartY;
      out.add(localX, u[TO_EMITTER + 1] * apartX + u[TO_EMITTER + 3] * apartY, reach, reach);
    }
    return out;
  }

  toQuads(): QuadRun {
    const { floats, length, count } = this.#pool;
    const quads = this.#quads;
    quads.clear();
    quads.reserve(count);
    for (let at = 0; at < length * record.RECORD_SIZE; at += record.RECORD_SIZE) {
      if (floats[at + record.DIES_AT] > this.uniforms[NOW]) this.#addQuad(at);
    }
    return quads;
  }

  #addQuad(at: number): void {
    const { floats, words } = this.#pool;
    const u = this.uniforms;
    const lived = u[NOW] - floats[at + record.BORN_AT];
    const age = lived / (floats[at + record.DIES_AT] - floats[at + record.BORN_AT]);

    let x = floats[at + record.X];
    let y = floats[at + record.Y];
    if (u[MOTION] === record.Motion.THROWN) {
      x += flown(floats[at + record.SPEED_X], u[GRAVITY], lived) * u[FLIP];
      y += flown(floats[at + record.SPEED_Y], u[GRAVITY + 1], lived) * u[FLIP];
    } else if (u[MOTION] === record.Motion.CIRCLING) {
      const angle = floats[at + record.ANGLE] + floats[at + record.ANGLE_PER_SECOND] * lived;
      const radius = floats[at + record.RADIUS] + floats[at + record.RADIUS_CHANGE] * age;
      x = -Math.cos(angle * record.TURN) * radius;
      y = -Math.sin(angle * record.TURN) * radius * u[FLIP];
    }
    const apartX = floats[at + record.ORIGIN_X] - u[EMITTER_PLACE];
    const apartY = floats[at + record.ORIGIN_Y] - u[EMITTER_PLACE + 1];
    x += u[TO_EMITTER] * apartX + u[TO_EMITTER + 2] * apartY;
    y += u[TO_EMITTER + 1] * apartX + u[TO_EMITTER + 3] * apartY;

    const size = floats[at + record.SIZE] + floats[at + record.SIZE_CHANGE] * age;
    const spin = floats[at + record.SPIN] + floats[at + record.SPIN_CHANGE] * age;
    const cos = spin === 0 ? size : Math.cos(spin * record.TURN) * size;
    const sin = spin === 0 ? 0 : Math.sin(spin * record.TURN) * size;
    const quads = this.#quads;
    const out = quads.floats;
    const to = quads.count++ * RUN_QUAD_SIZE;
    for (let i = 0; i < RUN_COLOR; i += 2) {
      out[to + i] = cos * u[MODEL + i] + sin * u[MODEL + i + 1];
      out[to + i + 1] = cos * u[MODEL + i + 1] - sin * u[MODEL + i];
    }
    out[to + 4] += x;
    out[to + 5] += y;
    for (let i = RUN_UV; i < RUN_QUAD_SIZE; i++) out[to + i] = u[MODEL + i];

    const start = words[at + record.START_COLOR];
    const end = words[at + record.END_COLOR];
    const alpha = lerp(start >>> 24, end >>> 24, age);
    const scale = u[TIMES_ALPHA] ? alpha / 255 : 1;
    quads.words[to + RUN_COLOR] = packColor(
      lerp(start & 255, end & 255, age) * scale,
      lerp((start >> 8) & 255, (end >> 8) & 255, age) * scale,
      lerp((start >> 16) & 255, (end >> 16) & 255, age) * scale,
      alpha,
    );
  }
}
