import {
  BlendFunc,
  Color3B,
  LayerColor,
  LayerGradient,
  Node,
  PolygonInfo,
  Sprite,
  SpriteFrame,
  Texture2D,
} from 'copra';
import { describe, expect, test } from 'vitest';
import {
  browserGame,
  canvasPicture,
  countDifferences,
  expectColor,
  solidTexture,
} from '../support/browser.js';

const [RED, GREEN, BLUE, YELLOW, BLACK] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
  [0, 0, 0],
];

/** A hard-edged texture from rows of colours, top row first. */
function textureOf(rows) {
  const data = Uint8Array.from(rows.flat().flatMap(([r, g, b, a = 255]) => [r, g, b, a]));
  const texture = new Texture2D({ width: rows[0].length, height: rows.length, data });
  texture.setAliasTexParameters();
  return texture;
}

class Visiting extends Node {
  visit(...args) {
    super.visit(...args);
  }
}

class Drawing extends Node {
  draw() {}
}

/** Each way in which a sprite can reach the GPU. */
const PATHS = {
  'from the table': (scene) => scene,
  'between custom nodes': (scene) => {
    scene.addChild(new Drawing(), 1);
    return scene;
  },
  'on the immediate path': (scene) => {
    scene.addChild(new Visiting(), 0, 'holder');
    return scene.getChildByName('holder');
  },
};

describe.for(Object.keys(PATHS))('a sprite drawn %s', (path) => {
  function show(frame, options) {
    const game = browserGame(options);
    const parent = PATHS[path](game.scene);
    const sprite = new Sprite(frame);
    sprite.setPosition(100, 100);
    sprite.setScale(50);
    parent.addChild(sprite);
    const corners = () => {
      const { at } = game.picture();
      return [at(75, 125), at(125, 125), at(75, 75), at(125, 75)].map((pixel) => pixel.slice(0, 3));
    };
    return { ...game, parent, sprite, corners };
  }
  const quarters = () =>
    textureOf([
      [RED, GREEN],
      [BLUE, YELLOW],
    ]);

  test('is upright, and flips and turns clockwise', () => {
    const { sprite, corners } = show(quarters());
    expect(corners()).toEqual([RED, GREEN, BLUE, YELLOW]);
    sprite.setFlippedX(true);
    expect(corners()).toEqual([GREEN, RED, YELLOW, BLUE]);
    sprite.setFlippedY(true);
    expect(corners()).toEqual([YELLOW, BLUE, GREEN, RED]);
    sprite.setRotation(90);
    expect(corners()).toEqual([GREEN, YELLOW, RED, BLUE]);
  });

  test('stands a rotated frame upright', () => {
    const stored = textureOf([
      [BLUE, RED],
      [YELLOW, GREEN],
    ]);
    const { corners } = show(new SpriteFrame(stored, { x: 0, y: 0, width: 2, height: 2 }, true));
    expect(corners()).toEqual([RED, GREEN, BLUE, YELLOW]);
  });

  test('leaves the trimmed margin empty, on the other side when flipped', () => {
    const rect = { x: 1, y: 0, width: 1, height: 1 };
    const frame = new SpriteFrame(
      quarters(),
      rect,
      false,
      { x: 0.5, y: 0.5 },
      { width: 2, height: 2 },
    );
    const { sprite, corners } = show(frame);
    expect(corners()).toEqual([BLACK, GREEN, BLACK, BLACK]);
    sprite.setFlippedX(true);
    expect(corners()).toEqual([GREEN, BLACK, BLACK, BLACK]);
  });

  test('shows only the triangles of a polygon frame', () => {
    const outline = [0, 0, 2, 0, 0, 2];
    const polygon = new PolygonInfo({
      vertices: outline,
      verticesUV: outline,
      triangles: [0, 1, 2],
    });
    const { picture } = show(
      new SpriteFrame(quarters(), undefined, false, undefined, undefined, { polygon }),
    );
    const { at } = picture();
    expectColor(at(75, 125), RED);
    expectColor(at(110, 140), GREEN);
    expectColor(at(125, 75), BLACK);
  });

  test('repeats its texture over a larger texture rect', () => {
    const texture = quarters();
    texture.setTexParameters({ wrapS: 'repeat', wrapT: 'repeat' });
    const { sprite, corners } = show(texture);
    sprite.setTextureRect({ x: 1, y: 0, width: 2, height: 2 });
    expect(corners()).toEqual([GREEN, RED, YELLOW, BLUE]);
  });

  test('applies the alpha of its texture, its colour and its opacity once each', () => {
    const { sprite, picture } = show(solidTexture([200, 200, 200, 128]));
    sprite.setColor({ r: 255, g: 128, b: 0 });
    sprite.setOpacity(128);
    expectColor(picture().at(100, 100), [50, 25, 0]);
  });

  test.for([
    ['ALPHA_PREMULTIPLIED', [150, 100, 50]],
    ['ALPHA_NON_PREMULTIPLIED', [100, 75, 50]],
    ['ADDITIVE', [150, 125, 100]],
    ['DISABLE', [100, 50, 0]],
    ['MULTIPLY', [89, 69, 50]],
  ])('blends by %s', ([name, expected]) => {
    const { parent, sprite, picture } = show(solidTexture([200, 100, 0, 128]));
    parent.addChild(new LayerColor({ r: 100, g: 100, b: 100 }), -1);
    sprite.setBlendFunc(BlendFunc[name]);
    expectColor(picture().at(100, 100), expected);
  });

  test('shows the changed part of a texture after update()', () => {
    const texture = quarters();
    const { corners } = show(texture);
    corners();
    texture.source.data.set(RED, 12);
    texture.update({ x: 1, y: 1, width: 1, height: 1 });
    expect(corners()).toEqual([RED, GREEN, BLUE, RED]);
  });

  test('shows the changed part of a canvas after update()', () => {
    const canvas = new OffscreenCanvas(2, 2);
    const context = canvas.getContext('2d');
    const texture = new Texture2D(canvas);
    texture.setAliasTexParameters();
    const { corners } = show(texture);
    corners();
    context.fillStyle = 'red';
    context.fillRect(1, 1, 1, 1);
    texture.update({ x: 1, y: 1, width: 1, height: 1 });
    expect(corners()).toEqual([BLACK, BLACK, BLACK, RED]);
  });

  test('uploads an array with no skipped pixels, which Firefox refuses', () => {
    const texture = quarters();
    const { corners, view } = show(texture);
    const { gl } = view;
    const layout = [gl.UNPACK_ROW_LENGTH, gl.UNPACK_SKIP_ROWS, gl.UNPACK_SKIP_PIXELS];
    const seen = [];
    gl.texSubImage2D = (...args) => {
      if (args[8] === texture.source.data) seen.push(layout.map((name) => gl.getParameter(name)));
      WebGL2RenderingContext.prototype.texSubImage2D.apply(gl, args);
    };
    corners();
    texture.update({ x: 1, y: 1, width: 1, height: 1 });
    corners();
    expect(seen).toEqual([
      [0, 0, 0],
      [0, 0, 0],
    ]);
  });

  test.for([false, true])(
    'keeps its order among forty textures (device limits: %s)',
    (deviceLimits) => {
      const { parent, sprite, picture, director, view } = show(quarters(), { deviceLimits });
      sprite.removeFromParent();
      for (let i = 0; i < 40; i++) {
        const bar = new Sprite(solidTexture([i * 6, 255 - i, 0], 200));
        bar.setPosition(100 + i * 5, 100);
        parent.addChild(bar);
      }
      const { at } = picture();
      for (let i = 0; i < 40; i++) expectColor(at(i * 5 + 2, 100), [i * 6, 255 - i, 0], 0);
      const units = view.gl.getParameter(view.gl.MAX_TEXTURE_IMAGE_UNITS);
      expect(director.getStats()).toMatchObject({ drawCalls: units < 32 ? 3 : 2, quads: 40 });
    },
  );
});

test('a turned and skewed child lands where Canvas 2D puts it', () => {
  const { scene, picture } = browserGame();
  const parent = new Node();
  parent.setPosition(90, 110);
  parent.setRotation(30);
  parent.setScale(2, 1);
  const child = new Sprite(solidTexture(GREEN, 40, 60));
  child.setSkewX(20);
  scene.addChild(parent);
  parent.addChild(child);
  const expected = canvasPicture(200, 200, (context) => {
    context.translate(90, 110);
    context.rotate(-Math.PI / 6);
    context.scale(2, 1);
    context.transform(1, 0, Math.tan(Math.PI / 9), 1, 0, 0);
    context.fillStyle = '#0f0';
    context.fillRect(-20, -30, 40, 60);
  });
  // Canvas 2D smooths the edge, so only a pixel that is three quarters wrong counts.
  expect(countDifferences(picture(), expected, 192)).toBe(0);
});

test('a sprite moved towards the eye grows, unless the projection is orthographic', () => {
  const { scene, director, picture } = browserGame();
  const sprite = new Sprite(solidTexture(RED, 40));
  sprite.setPosition3D({ x: 100, y: 100, z: 200 / 1.1566 / 2 });
  scene.addChild(sprite);
  expectColor(picture().at(139, 100), RED);
  expectColor(picture().at(141, 100), BLACK);
  director.setProjection('orthographic');
  expectColor(picture().at(119, 100), RED);
  expectColor(picture().at(121, 100), BLACK);
});

test('mipmaps average a fine pattern that is drawn small', () => {
  const { scene, picture } = browserGame();
  const row = Array.from({ length: 64 }, (_, x) => (x % 4 === 0 ? RED : BLACK));
  const texture = textureOf(Array.from({ length: 64 }, () => row));
  texture.setAntiAliasTexParameters();
  const sprite = new Sprite(texture);
  sprite.setPosition(100, 100);
  sprite.setScale(1 / 8);
  scene.addChild(sprite);
  expectColor(picture().at(100, 100), [128, 0, 0]);
  texture.generateMipmap();
  expectColor(picture().at(100, 100), [64, 0, 0]);
});

test('a canvas is a texture, top row up', () => {
  const { scene, picture } = browserGame();
  const canvas = new OffscreenCanvas(200, 200);
  const context = canvas.getContext('2d');
  context.fillStyle = 'rgb(0 0 255 / 50%)';
  context.fillRect(0, 0, 200, 100);
  const sprite = new Sprite(new Texture2D(canvas));
  sprite.setAnchorPoint(0, 0);
  scene.addChild(sprite);
  expectColor(picture().at(100, 150), [0, 0, 128]);
  expectColor(picture().at(100, 50), BLACK);
});

test('a gradient runs from its start colour at the top to its end colour at the bottom', () => {
  const { scene, picture } = browserGame();
  const layer = new LayerGradient(Color3B.RED, Color3B.BLUE);
  scene.addChild(layer);
  expectColor(picture().at(30, 199), RED);
  expectColor(picture().at(30, 100), [128, 0, 127]);
  expectColor(picture().at(30, 0), BLUE);
  layer.setVector({ x: 1, y: 0 });
  layer.setOpacity(128);
  expectColor(picture().at(199, 30), [0, 0, 128]);
});

test('normal and additive sprites share a draw call', () => {
  const { scene, director, picture } = browserGame();
  const texture = solidTexture([10, 0, 0], 400);
  for (let i = 0; i < 10; i++) {
    const sprite = new Sprite(texture);
    if (i % 2) sprite.setBlendFunc(BlendFunc.ADDITIVE);
    scene.addChild(sprite);
  }
  expectColor(picture().at(5, 5), [20, 0, 0], 0);
  expect(director.getStats().drawCalls).toBe(1);
});
