import {
  BlendFunc,
  ClippingNode,
  ClippingRectangleNode,
  GreyEffect,
  Mat4,
  readDrawCalls,
  readTextureMemory,
  Rect,
  RenderTexture,
  Sprite,
  Texture2D,
} from 'copra';
import { expect, test, vi } from 'vitest';
import {
  BLACK,
  BLUE,
  box,
  Custom,
  Disc,
  GREEN,
  inBox,
  inDisc,
  nest,
  RED,
  wrongPixels,
} from '../effects/scenery.js';
import { browserGame, expectColor, readPicture, solidTexture } from '../support/browser.js';

/** Draws a blue square of 100 points with GL of its own, and leaves the context in disorder. */
function rawSquare() {
  return new Custom((renderer, transform) =>
    renderer.drawRaw((gl, matrix) => {
      const program = gl.createProgram();
      for (const [type, body] of [
        [
          gl.VERTEX_SHADER,
          'uniform mat4 m; void main() { gl_Position = m * vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 100., 0, 1); }',
        ],
        [gl.FRAGMENT_SHADER, 'out lowp vec4 color; void main() { color = vec4(0, 0, 1, 1); }'],
      ]) {
        const shader = gl.createShader(type);
        gl.shaderSource(shader, `#version 300 es\n${body}`);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
      }
      gl.linkProgram(program);
      gl.useProgram(program);
      gl.uniformMatrix4fv(gl.getUniformLocation(program, 'm'), false, matrix);
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);

      for (const name of ['CULL_FACE', 'SCISSOR_TEST', 'STENCIL_TEST', 'RASTERIZER_DISCARD'])
        gl.enable(gl[name]);
      gl.disable(gl.BLEND);
      gl.cullFace(gl.FRONT_AND_BACK);
      gl.scissor(0, 0, 1, 1);
      gl.viewport(0, 0, 1, 1);
      gl.stencilFunc(gl.NEVER, 0, 0);
      gl.stencilMask(0);
      gl.colorMask(false, false, false, false);
      gl.blendEquation(gl.MIN);
      gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
      gl.pixelStorei(gl.UNPACK_ALIGNMENT, 8);
      gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 3);
      gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, gl.createBuffer());
      gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
      for (let unit = 0; unit < 19; unit++) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, null);
      }
    }, transform),
  );
}

test('raw GL draws at its node and in order, and what it leaves behind harms nothing', () => {
  const { scene, picture } = browserGame();
  const raw = rawSquare();
  raw.setPosition(50, 50);
  const above = new Sprite(solidTexture([...GREEN, 128], 41));
  above.setPosition(140.5, 140.5);
  nest(scene, box(RED, 0, 0, 80), raw, above);
  const colorAt = (x, y) => {
    const below = inBox(x, y, 50, 50, 100) ? BLUE : inBox(x, y, 0, 0, 80) ? RED : BLACK;
    return inBox(x, y, 120, 120, 41) ? [0, 128, below[2] / 2] : below;
  };
  expect(wrongPixels(picture(), colorAt)).toEqual([]);
  for (const node of scene.children) node.setOpacity(254.9);
  expect(wrongPixels(picture(), colorAt)).toEqual([]);
});

test.for([false, true])(
  'raw GL is clipped, as is what follows it (in a render texture: %s)',
  (captured) => {
    const { scene, picture } = browserGame();
    const round = nest(new ClippingNode(new Disc(100, 60, 50)), rawSquare(), box(GREEN, 100, 0));
    const tree = nest(new ClippingRectangleNode(new Rect(0, 30, 200, 200)), round);
    const canvas = new RenderTexture(200, 200);
    canvas.setPosition(100, 100);
    if (captured) canvas.paint(tree);
    nest(scene, captured ? canvas : tree);
    const colorAt = (x, y) =>
      y < 30 || !inDisc(x, y, 100, 60, 50) ? BLACK : x > 100 ? GREEN : y < 100 ? BLUE : BLACK;
    expect(wrongPixels(picture(), colorAt)).toEqual([]);
  },
);

test('raw GL that throws, or paints a render texture, is reported after the frame is drawn', () => {
  const { scene, director, view } = browserGame();
  const canvas = new RenderTexture(8, 8);
  nest(
    scene,
    new Custom((renderer, transform) => renderer.drawRaw(() => canvas.clear(), transform)),
    box(RED),
  );
  expect(() => director.mainLoop(0)).toThrow('cannot be used from inside drawRaw');
  expectColor(readPicture(view.gl).at(9, 9), RED);
});

test('cameras nest, and end with their scope', () => {
  const { scene, picture } = browserGame();
  nest(
    scene,
    new Custom((renderer) => {
      renderer.beginCamera(Mat4.createScale(2, 2));
      renderer.beginCamera(Mat4.createTranslation(30, 0));
      box(RED, 0, 0, 10).visit(renderer);
      renderer.endScope();
      box(GREEN, 0, 50, 10).visit(renderer);
    }),
    box(BLUE, 0, 0, 10),
  );
  const colorAt = (x, y) =>
    inBox(x, y, 60, 0, 20)
      ? RED
      : inBox(x, y, 0, 100, 20)
        ? GREEN
        : inBox(x, y, 0, 0, 10)
          ? BLUE
          : BLACK;
  expect(wrongPixels(picture(), colorAt)).toEqual([]);
});

test('a texture over the GPU’s size is reported once, and all that shares its draw call is drawn', () => {
  const { scene, director, view, picture } = browserGame();
  const width = view.gl.getParameter(view.gl.MAX_TEXTURE_SIZE) + 1;
  const data = new Uint8Array(width * 4 * 40).fill(255);
  nest(
    scene,
    box(RED),
    new Sprite(new Texture2D({ width, height: 40, data }, { name: 'sky.png' })),
  );
  expect(() => director.mainLoop(0)).toThrow(
    `"sky.png" is ${width} × 40, and this GPU allows ${width - 1}`,
  );
  expectColor(readPicture(view.gl).at(9, 9), RED);
  expectColor(picture().at(9, 9), RED);
});

test('each draw call of the last frame says why it could not join the one before', () => {
  const { scene, director, picture } = browserGame();
  const sprites = Array.from({ length: 17 }, () => new Sprite(solidTexture()));
  const [multiplied, grey] = [box(RED), box(RED)];
  multiplied.setBlendFunc(BlendFunc.MULTIPLY);
  grey.setShaderProgram(new GreyEffect());
  nest(
    scene,
    ...sprites,
    multiplied,
    grey,
    nest(new ClippingRectangleNode(new Rect(0, 0, 9, 9)), box(RED)),
    box(RED),
  );
  picture();
  new RenderTexture(8, 8).paint(box(RED));
  const calls = readDrawCalls(director);
  expect(calls.map(({ reason }) => reason)).toEqual([
    'first',
    'textures',
    'blend',
    'shader',
    'clip',
    'clip',
  ]);
  expect([calls[0].triangles, calls[0].textures.length]).toEqual([32, 16]);
  expect(readTextureMemory(director).filter(({ bytes }) => bytes === 16 * 16 * 4)).toHaveLength(17);
});

test('a steady frame binds nothing anew, unless the game has taken the context', () => {
  const { scene, canvas, view, picture } = browserGame();
  scene.addChild(box(RED, 0, 0, 200, 200));
  picture();
  const binds = ['bindTexture', 'useProgram', 'viewport'].map((name) =>
    vi.spyOn(canvas.getContext('webgl2'), name),
  );
  expectColor(picture().at(9, 9), RED);
  for (const bind of binds) expect(bind).not.toHaveBeenCalled();

  const { gl } = view;
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, null);
  gl.useProgram(null);
  gl.viewport(0, 0, 1, 1);
  expectColor(picture().at(9, 9), RED);
});
