// A derivative, and so a lookup that picks its own mipmap, is undefined where neighbouring pixels take
// different paths, and Direct3D can refuse to compile one in a loop. Software rendering minds neither,
// so the engine's GLSL is read instead.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const NEED_DERIVATIVES = 'sampleTexture texture textureProj textureOffset dFdx dFdy fwidth';
const BRANCH = /\b(if|else|for|while|do|switch)\b|\?|&&|\|\|/;

/** The calls that need derivatives, and are in a loop or a branch, or after an early exit. */
function divergentCalls(glsl) {
  const names = new Set(NEED_DERIVATIVES.split(' '));
  const found = [];
  /** The heads of the open blocks. The first is a function's. */
  const blocks = [];
  let [statement, parentheses, mayHaveLeft] = ['', 0, false];
  for (const token of glsl.replace(/\/\/.*/g, '').match(/\w+|\s+|./g)) {
    const called = token === '(' && statement.match(/(\w+)\s*$/)?.[1];
    if (names.has(called) && blocks.length > 0) {
      if (mayHaveLeft || BRANCH.test(blocks.join() + statement)) found.push(called);
      names.add(blocks[0].match(/(\w+)\s*\([^(]*$/)?.[1]);
    }
    parentheses += (token === '(') - (token === ')');
    if (parentheses > 0 || !';{}'.includes(token)) {
      statement += token;
      continue;
    }
    if (token === '{') blocks.push(statement);
    if (token === '}') blocks.pop();
    mayHaveLeft = blocks.length > 0 && (mayHaveLeft || /\b(return|discard)\b/.test(statement));
    statement = '';
  }
  return found;
}

const SAMPLES = {
  'for (int i = 0; i < n; i++) { c += sampleTexture(vUv); }': ['sampleTexture'],
  'while (c.a < 1.) c += texture(uOld, vUv);': ['texture'],
  'if (c.a > 0.) { c *= 2.; } else { c.a = fwidth(vUv.x); }': ['fwidth'],
  'c = c.a > 0. ? c : blurred();': ['blurred'],
  'if (c.a == 0.) return c; c.xy = dFdx(vUv);': ['dFdx'],
  'for (int i = 0; i < n; i++) { c += sampleTextureLod(vUv, 0.); } c += blurred();': [],
};

test.for(Object.entries(SAMPLES))('the check reads %s', ([body, calls]) => {
  const glsl = `vec4 blurred() { return sampleTexture(vUv); } vec4 shade() { ${body} return c; }`;
  expect(divergentCalls(glsl)).toEqual(calls);
});

test('no built-in shader needs a derivative in a loop or a branch', () => {
  const root = fileURLToPath(new URL('../../src/', import.meta.url));
  const shaders = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.includes('generated'))
    .map((file) => {
      const code = readFileSync(root + file, 'utf8').replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '');
      const strings = code.match(/`[^`]*`|'.*?'/g) ?? [];
      return {
        file,
        strings: strings.filter((text) => /\b(vec\d|float|void) \w+\(.*\) \{/.test(text)),
      };
    })
    .filter(({ strings }) => strings.length > 0);
  expect(shaders.length).toBeGreaterThan(6);
  const faults = shaders.flatMap(({ file, strings }) =>
    divergentCalls(strings.join('\n')).map((call) => `${file}: ${call}`),
  );
  expect(faults).toEqual([]);
});
