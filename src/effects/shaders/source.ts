/** From the GLSL that a game writes to what the painter compiles. Every line keeps its number. */
import { show } from '../../support/checks.ts';
import { type Declaration, declarationsIn } from './uniforms.ts';

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
/** Declarations of what the engine provides, which a game may write out of habit. */
const PROVIDED =
  /#version.*|\b(?:uniform|varying|in)\s+(?:\w+\s+){1,2}(?:uTime|uProjection|vUv|vColor|v_texCoord|v_fragmentColor|CC_Texture0|CC_Time)\s*;/g;

/** Cocos2d-x's names in a fragment shader, and what each becomes. */
const COCOS_NAMES: readonly [RegExp, string][] = [
  [/\btexture(?:2D)?(\s*\(\s*)CC_Texture0(\s*),/g, 'sampleTexture$1$2'],
  [/\btexture2D\b/g, 'texture'],
  [/\bv_texCoord\b/g, 'vUv'],
  [/\bv_fragmentColor\b/g, 'vColor'],
  [/\bCC_Time\b/g, '(vec4(.1, 1, 2, 4) * uTime)'],
  [/\bgl_FragColor\b/g, 'outColor'],
  [/\bmain(?=\s*\()/g, 'gameMain'],
];

const MOVING_MAIN = `
uniform mat4 uModel;
vec4 project(vec4 vertex) { return uProjection * vec4(move((uModel * vertex).xyz), 1); }`;

/** What every set of uniform values for one program shares. */
export class ShaderSource {
  readonly fragment: string;
  readonly vertex: string | undefined;
  readonly declarations: ReadonlyMap<string, Declaration>;
  /** How many sets of values there have been. */
  users = 0;
  readonly #name: string;
  readonly #written: readonly (string | undefined)[];

  constructor(fragment: string, vertex: string | undefined, name: string | undefined) {
    this.#name = name ? `GLProgram ${show(name)}` : 'GLProgram';
    this.#written = [fragment, vertex];
    let code = this.#codeOf(fragment, /\b(shade|main)\s*\(/, 'fragment', 'vec4 shade()');
    if (!/\bshade\s*\(/.test(code)) {
      for (const [pattern, ours] of COCOS_NAMES) code = code.replace(pattern, ours);
      code += '\nvec4 shade() { gameMain(); return outColor; }';
    }
    const moving =
      vertex === undefined
        ? ''
        : this.#codeOf(vertex, /\bmove\s*\(/, 'vertex', 'vec3 move(vec3 position)');
    this.declarations = declarationsIn(`${code}\n${moving}`);
    this.fragment = code;
    // The second number is what the compiler's log calls the source.
    this.vertex = moving ? `#line 1 1\n${moving}${MOVING_MAIN}` : undefined;
  }

  /** Quotes the line of the game's source for each error in the compiler's log. */
  explain(log: string): Error {
    const errors = [...log.matchAll(/^ERROR: ([01]):(\d+): (.*)/gm)].map(
      ([, stage, at, reason]) => {
        const lines = (this.#written[Number(stage)] ?? '').trimEnd().split(/\r\n?|\n/);
        // An unclosed brace is only noticed in what the engine appends.
        const line = Math.min(Number(at), lines.length);
        const where = `line ${line} of the ${stage === '0' ? 'fragment' : 'vertex'} shader`;
        return `${where}: ${reason.trim()}\n    ${lines[line - 1]?.trim()}`;
      },
    );
    return new Error(`${this.#name} failed to compile.\n${errors.join('\n') || log}`);
  }

  #codeOf(source: string, entry: RegExp, stage: string, signature: string): string {
    if (typeof source !== 'string') {
      throw new TypeError(
        `${this.#name}: expected GLSL for the ${stage} shader, got ${show(source)}.`,
      );
    }
    const code = source
      .replace(/\r\n?/g, '\n')
      .replace(/^\uFEFF/, '')
      .replace(COMMENT, blank)
      .replace(PROVIDED, blank);
    if (entry.test(code)) return code;
    throw new Error(`${this.#name}: the ${stage} shader must define ${signature}.`);
  }
}

function blank(text: string): string {
  return text.replace(/[^\n]+/g, ' ');
}
