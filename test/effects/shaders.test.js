import {
  BlurEffect,
  Color4B,
  ColorMatrixEffect,
  EffectNode,
  GLProgram,
  GreyEffect,
  Mat4,
  RenderTexture,
  Vec2,
} from 'copra';
import { expect, test } from 'vitest';
import { headlessGame, solidTexture } from '../support/headless.js';
import { box, Custom, nest, RED } from './scenery.js';

const SHADE = 'vec4 shade() { return vColor; }';
const SOURCE = `
  #define LIGHTS 2
  uniform highp float uAmount, uWeights[3]; // uniform float uGone;
  /* uniform vec2 uGoneToo; */
  uniform vec2 uLights[LIGHTS];
  uniform vec4 uColor; uniform bool uOn; uniform int uCount;
  uniform mat4 uTurn;
  uniform sampler2D uNoise;
  uniform float uTime;
  ${SHADE}`;

test('uniforms take the engine’s value types, and start at zero', () => {
  const program = new GLProgram(SOURCE, { uniforms: { uAmount: 0.5 } });
  program.setUniform('uLights', [new Vec2(1, 2), { x: 3, y: 4 }]);
  program.setUniformVec4('uColor', new Color4B(255, 0, 51, 102));
  program.setUniform('uOn', true);
  program.setUniformMat4('uTurn', Mat4.IDENTITY);
  const names = ['uAmount', 'uWeights', 'uLights', 'uColor', 'uOn', 'uTurn'];
  expect(names.map((name) => program.getUniform(name))).toEqual([
    0.5,
    [0, 0, 0],
    [1, 2, 3, 4],
    [1, 0, 0.2, 0.4],
    1,
    Mat4.IDENTITY.m,
  ]);
});

test('a state starts from its program’s values, and then goes its own way', () => {
  const program = new GLProgram(SOURCE, { uniforms: { uCount: 3 } });
  const state = program.with({ uAmount: 1 });
  program.setUniformInt('uCount', 4);
  expect([
    state.getUniform('uCount'),
    state.getUniform('uAmount'),
    program.getUniform('uAmount'),
  ]).toEqual([3, 1, 0]);
});

test('a wrong uniform name lists the valid ones, also for a file saved with a BOM and CRLF', () => {
  for (const source of [SOURCE, `\uFEFF${SOURCE.replaceAll('\n', '\r\n')}`]) {
    expect(() => new GLProgram(source).setUniform('uGone', 1)).toThrow(
      'setUniform: there is no uniform "uGone". The program has float uAmount, float uWeights[3], ' +
        'vec2 uLights[2], vec4 uColor, bool uOn, int uCount, mat4 uTurn, sampler2D uNoise.',
    );
  }
});

test.for([
  ['uAmount', NaN, 'float uAmount takes a finite number, got NaN'],
  ['uAmount', '1', 'got "1"'],
  ['uAmount', solidTexture(), 'got a texture'],
  ['uCount', 1.5, 'takes a whole number'],
  ['uColor', { x: 1, y: 2 }, 'vec4 uColor takes 4 finite numbers, got {"x":1,"y":2}'],
  ['uLights', [1, 2], 'takes 4 finite numbers, got [1, 2]'],
  ['uNoise', 0, 'takes a Texture2D'],
])('a value that does not suit %s is refused, and the old one stays', ([name, value, message]) => {
  const program = new GLProgram(SOURCE);
  const old = program.getUniform(name);
  expect(() => program.setUniform(name, value)).toThrow(message);
  expect(program.getUniform(name)).toEqual(old);
});

test('what cannot be a shader or an effect is refused with the way out', () => {
  expect(() => new GLProgram(SOURCE).setUniformFloat('uCount', 1)).toThrow(
    /is no float.*int uCount/,
  );
  expect(() => new GLProgram('float x;')).toThrow('must define vec4 shade()');
  expect(() => new GLProgram(undefined)).toThrow('expected GLSL');
  expect(() => new GLProgram(SHADE, { vertex: 'void main() {}' })).toThrow('must define vec3 move');
  expect(() => new GLProgram(`uniform samplerCube uSky; ${SHADE}`)).toThrow(
    'samplerCube uSky is not supported',
  );
  expect(() => new GLProgram(`uniform sampler2D a, b, c, d, e, f, g, h, i; ${SHADE}`)).toThrow(
    'at most 8',
  );
  expect(() => new EffectNode('blur')).toThrow('expected an effect or a GLProgram, got "blur"');
  expect(() => new BlurEffect(-1)).toThrow('the radius');
  expect(() => new ColorMatrixEffect([1, 0, 0])).toThrow('4 rows of 5');
});

test('headless, an effect lists its subtree as a target and the pass that shows it', () => {
  const { scene, drawn } = headlessGame();
  const grey = new GreyEffect();
  const node = nest(new EffectNode(grey), box(RED));
  nest(scene, node);
  expect(drawn()).toMatchObject([
    { kind: 'target', content: [{ node: node.children[0] }] },
    { content: [{ shader: grey }] },
  ]);
  node.setEffects();
  expect(drawn()).toMatchObject([{ kind: 'quad' }]);
});

test('headless, a render texture visits its nodes, and says that it has no pixels', () => {
  const { director } = headlessGame();
  const canvas = new RenderTexture(64, 32, { pixelsPerPoint: 2 });
  const seen = [];
  canvas.paint(new Custom(({ view, pixelsPerPoint }) => seen.push(view.width, pixelsPerPoint)));
  expect(seen).toEqual([64, 2]);
  expect(() => canvas.readPixels()).toThrow('no pixels without a view');
  expect(() => director.captureScreen()).toThrow('no pixels without a view');
});

test('misuse of a render texture is refused, and leaves it usable', () => {
  headlessGame();
  const [outer, inner] = [new RenderTexture(8, 8), new RenderTexture(8, 8)];
  expect(() => new RenderTexture(0, 8)).toThrow('above zero; got 0 × 8');
  expect(() => new RenderTexture(8, 20_000)).toThrow('8 × 20000 pixels is too large');
  expect(() => outer.end()).toThrow('Call begin()');
  expect(() => outer.beginWithClear(255, 0, 0, 255)).toThrow('from 0 to 1');
  expect(() => outer.paint(new Custom(() => JSON.parse('')))).toThrow(SyntaxError);
  outer.begin();
  expect(() => outer.begin()).toThrow('open already');
  expect(() => outer.readPixels()).toThrow('call end()');
  inner.begin();
  expect(() => outer.end()).toThrow('End it first');
  inner.end();
  outer.end();
  expect(() => outer.readPixels({ x: 4, y: 0, width: 5, height: 1 })).toThrow('within 8 × 8');
  expect(() => box(RED).visit()).toThrow('no render texture is open');
});
