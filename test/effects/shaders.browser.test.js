import { GLProgram, Mat4, Node, QuadRun, readDrawCalls, Sprite } from 'copra';
import { describe, expect, test } from 'vitest';
import {
  browserGame,
  countDifferences,
  expectColor,
  loseAndRestoreContext,
  readPicture,
  solidTexture,
} from '../support/browser.js';
import {
  BLACK,
  BLUE,
  box,
  Custom,
  Disc,
  GREEN,
  inBox,
  nest,
  RED,
  textureOf,
  WHITE,
  wrongPixels,
} from './scenery.js';

const FLAT = 'uniform vec3 uColor; vec4 shade() { return vec4(uColor, 1) * vColor; }';

function shaded(node, shader) {
  node.setShaderProgram(shader);
  return node;
}

/** A white square at (50, 50), 40 points a side, by each way to the GPU. */
const FEEDS = {
  table: () => box(WHITE, 50, 50, 40),
  stream: () => {
    const node = box(WHITE, 50, 50, 40);
    node.visit = (...args) => Node.prototype.visit.apply(node, args);
    return node;
  },
  run: () => {
    const run = new QuadRun();
    for (let i = 0; i < 80; i++) run.add(i / 2, 0, 0.5, 40, { x: 0, y: 0, width: 1, height: 1 });
    const node = new Custom((renderer, transform) => renderer.drawQuads(run, transform));
    node.setPosition(50, 50);
    return node;
  },
};

describe.for(Object.keys(FEEDS))('fed from the %s', (feed) => {
  test('a shader gets its uniforms, the cascaded colour, and vertices in world points', () => {
    const { scene, picture, director } = browserGame();
    const program = new GLProgram(FLAT, {
      uniforms: { uColor: [0, 1, 0.5], uShift: 10 },
      vertex:
        'uniform float uShift; vec3 move(vec3 p) { return vec3(p.x * 2., p.y + uShift, p.z); }',
    });
    scene.setCascadeOpacityEnabled(true);
    scene.setOpacity(127.5);
    nest(scene, shaded(FEEDS[feed](), program));
    expect(
      wrongPixels(picture(), (x, y) => (inBox(x, y, 100, 60, 80, 40) ? [0, 128, 64] : BLACK)),
    ).toEqual([]);
    expect(readDrawCalls(director)).toMatchObject([{ feed }]);
  });
});

test('every type of uniform arrives', () => {
  const { scene, picture } = browserGame();
  const program = new GLProgram(
    `uniform int i; uniform bool b; uniform ivec2 iv; uniform bvec3 bv; uniform vec2 v[2];
     uniform mat2 m2; uniform mat3 m3; uniform mat4 m4; uniform float fs[3], unused;
     vec4 shade() {
       bool right = i == -3 && b && iv == ivec2(4, 5) && bv == bvec3(true, false, true) && v[1].y == 4.
         && m2[1][0] == 3. && m3[2][2] == 9. && m4[3][0] == 7. && fs[2] == .5;
       return right ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1);
     }`,
    {
      uniforms: {
        i: -3,
        b: true,
        iv: [4, 5],
        bv: [true, false, true],
        v: [
          [1, 2],
          [3, 4],
        ],
        m2: [1, 2, 3, 4],
        m3: [1, 2, 3, 4, 5, 6, 7, 8, 9],
        m4: Mat4.createTranslation(7, 0),
        fs: Float32Array.of(0, 0, 0.5),
      },
    },
  );
  nest(scene, shaded(box(WHITE), program));
  expectColor(picture().at(9, 9), GREEN);
  program.setUniform('b', false);
  expectColor(picture().at(9, 9), RED);
});

test('uTime is seconds of game time, and stands still in a pause', () => {
  const { scene, picture, director } = browserGame();
  nest(scene, shaded(box(WHITE), new GLProgram('vec4 shade() { return vec4(uTime, 0, 0, 1); }')));
  director.mainLoop(0.4);
  director.pause();
  director.mainLoop(0.4);
  expectColor(picture().at(9, 9), [102, 0, 0]);
});

test('extra textures stay apart from the pictures of many sprites, also after a lost context', async () => {
  const { scene, picture, director } = browserGame();
  const program = new GLProgram(
    `uniform sampler2D uFirst, uSecond;
     vec4 shade() { return vec4(sampleTexture(vUv).r, texture(uFirst, vUv).g, texture(uSecond, vUv).b * texelSize().x * 10., 1); }`,
    { uniforms: { uFirst: solidTexture([0, 70, 0]), uSecond: textureOf([[BLUE], [BLACK]]) } },
  );
  for (let i = 0; i < 20; i++) {
    const sprite = shaded(new Sprite(solidTexture([i * 10, 0, 0], 10)), program);
    sprite.setPosition(i * 10 + 5, 5);
    nest(scene, sprite);
  }
  const before = picture();
  expect(
    wrongPixels(before, (x, y) =>
      y > 10 ? BLACK : [Math.floor(x / 10) * 10, 70, y > 5 ? 255 : 0],
    ),
  ).toEqual([]);
  expect(readDrawCalls(director).map(({ reason }) => reason)).toEqual([
    'first',
    'textures',
    'textures',
  ]);
  await loseAndRestoreContext(director);
  expect(countDifferences(picture(), before)).toBe(0);
});

test.for([
  ['sprites', (x) => box(WHITE, x, 0, 20)],
  ['meshes', (x) => new Disc(x + 10, 10, 9)],
])('%s with equal uniforms share a draw call, and part when one changes', ([, make]) => {
  const { scene, picture, director } = browserGame();
  const program = new GLProgram(FLAT, { uniforms: { uColor: [1, 0, 0] } });
  nest(scene, ...[0, 20, 40].map((x) => shaded(make(x), program.with())));
  const seen = () => {
    const { at } = picture();
    return [director.getStats().drawCalls, ...[10, 30, 50].map((x) => at(x, 10).slice(0, 3))];
  };
  expect(seen()).toEqual([1, RED, RED, RED]);
  scene.children[1].getShaderProgram().setUniform('uColor', [0, 0, 1]);
  expect(seen()).toEqual([3, RED, BLUE, RED]);
  scene.children[1].getShaderProgram().setUniform('uColor', [1, 0, 0]);
  expect(seen()).toEqual([1, RED, RED, RED]);
});

test('a fragment shader written for Cocos2d-x runs as it is', () => {
  const { scene, picture, director } = browserGame();
  const program = new GLProgram(`
    #ifdef GL_ES
    precision mediump float;
    #endif
    varying vec4 v_fragmentColor;
    varying mediump vec2 v_texCoord;
    uniform sampler2D u_ramp;
    void main(void) {
      gl_FragColor = v_fragmentColor * texture2D(CC_Texture0, v_texCoord).gbra;
      gl_FragColor.g = texture2D(u_ramp, v_texCoord).r * CC_Time[1];
    }`);
  nest(scene, shaded(new Sprite(solidTexture(RED, 40)), program));
  director.mainLoop(0.2);
  expectColor(picture().at(9, 9), [0, 51, 255]);
});

test('a shader that fails is reported once with the game’s own line, and everything is still drawn', () => {
  const { scene, picture, director, view } = browserGame();
  const source = '/* two\nlines */\nvec4 shade() {\n  return vColour; // here\n}';
  nest(scene, shaded(box(RED), new GLProgram(source, { name: 'typo' })), box(GREEN, 100, 0));
  expect(() => director.mainLoop(0)).toThrow(
    /GLProgram "typo" failed to compile.\nline 4 of the fragment shader: .*vColour.*\n {4}return vColour; \/\/ here/,
  );
  for (const { at } of [readPicture(view.gl), picture()]) {
    expectColor(at(9, 9), RED);
    expectColor(at(109, 9), GREEN);
  }
});

test('link reports an error in a vertex shader at once, and an unclosed brace at the last line', () => {
  const { director, scene, picture } = browserGame();
  nest(scene, nest(new Node(), box(RED)));
  const vertex = 'vec3 move(vec3 p) {\n  return p.xy;\n}';
  expect(() => new GLProgram(FLAT, { vertex }).link(director)).toThrow(
    /line 2 of the vertex shader.*\n +return p.xy;/,
  );
  expect(() => new GLProgram('vec4 shade() {\n  return vColor;\n').link(director)).toThrow(
    'line 2 of the fragment',
  );
  new GLProgram(FLAT).link(director);
  expectColor(picture().at(9, 9), RED);
});
