/**
 * Shaders
 *
 * A shader is one function. These dissolve by a noise texture, flicker with time, flash, and sway
 * from the ground up.
 */
import {
  assets,
  Director,
  GLProgram,
  Scene,
  type Shader,
  Sprite,
  Texture2D,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const dissolve = new GLProgram<'uNoise' | 'uAmount' | 'uEdge'>(`
  uniform sampler2D uNoise;
  uniform float uAmount;
  uniform vec3 uEdge;
  vec4 shade() {
    vec4 color = sampleTexture(vUv) * vColor;
    float left = texture(uNoise, vUv / texelSize() / 768.).r - uAmount;
    return left < 0. ? vec4(0) : left < .07 ? vec4(uEdge * color.a, color.a) : color;
  }`);

const hologram = new GLProgram(`
  vec4 shade() {
    vec4 color = sampleTexture(vUv) * vColor;
    float lines = .65 + .35 * sin(gl_FragCoord.y * .7 - uTime * 9.);
    return vec4(.3, .9, 1, .8) * (color.g + color.a * .3) * lines;
  }`);

const flash = new GLProgram<'uAmount'>(`
  uniform float uAmount;
  vec4 shade() {
    vec4 color = sampleTexture(vUv) * vColor;
    return mix(color, color.aaaa, uAmount);
  }`);

const sway = new GLProgram('vec4 shade() { return sampleTexture(vUv) * vColor; }', {
  vertex: `
    vec3 move(vec3 p) {
      return p + vec3((p.y - 40.) * .2 * sin(uTime * 2. + p.x * .004), 0, 0);
    }`,
});

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 600 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

function show(picture: string, x: number, y: number, scale: number, shader: Shader): void {
  const sprite = new Sprite(picture);
  sprite.setPosition(x, y);
  sprite.setScale(scale);
  sprite.setShaderProgram(shader);
  scene.addChild(sprite);
}

const data = new Uint8Array(32 * 32 * 4).map((_, i) =>
  i % 4 === 3 ? 255 : director.random.integer(0, 255),
);
const uNoise = new Texture2D({ width: 32, height: 32, data });
uNoise.setTexParameters({ wrapS: 'repeat', wrapT: 'repeat' });
const burning = dissolve.with({ uNoise, uAmount: 0.35, uEdge: { r: 255, g: 150, b: 40 } });

show('crate.png', 210, 465, 3, burning);
show('ship.png', 510, 465, 2.4, hologram);
for (let i = 0; i < 5; i++) {
  show('enemy.png', 90 + i * 135, 280, 1.5, flash.with({ uAmount: i / 4 }));
  show('tree.png', 90 + i * 135, 115, 1.3, sway);
}

const panel = new ControlPanel(director);
panel.slider('Dissolve', 0, 1, 0.35, (amount) => burning.setUniform('uAmount', amount));
