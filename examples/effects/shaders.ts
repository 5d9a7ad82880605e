/** A game's shader is one function. These dissolve by a noise texture, flash, ripple with time, and sway from the ground up. */
import { assets, GLProgram, type Shader, Sprite, Texture2D } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

const dissolve = new GLProgram<'uNoise' | 'uAmount' | 'uEdge'>(`
  uniform sampler2D uNoise;
  uniform float uAmount;
  uniform vec3 uEdge;
  vec4 shade() {
    vec4 color = sampleTexture(vUv) * vColor;
    float left = texture(uNoise, vUv / texelSize() / 256.).r - uAmount;
    return left < 0. ? vec4(0) : left < .07 ? vec4(uEdge * color.a, color.a) : color;
  }`);

const flash = new GLProgram<'uAmount'>(`
  uniform float uAmount;
  vec4 shade() {
    vec4 color = sampleTexture(vUv) * vColor;
    return mix(color, color.aaaa, uAmount);
  }`);

const hologram = new GLProgram(`
  vec4 shade() {
    vec4 color = sampleTexture(vUv) * vColor;
    float lines = .65 + .35 * sin(gl_FragCoord.y * .7 - uTime * 9.);
    return vec4(.3, .9, 1, .8) * (color.g + color.a * .3) * lines;
  }`);

const sway = new GLProgram('vec4 shade() { return sampleTexture(vUv) * vColor; }', {
  vertex: `vec3 move(vec3 p) { return p + vec3((p.y - 60.) * .3 * sin(uTime * 2. + p.x * .004), 0, 0); }`,
});

export default async function ({ director, scene, panel }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));
  function show(name: string, x: number, y: number, scale: number, shader: Shader): void {
    const sprite = new Sprite(name);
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
  show('crate.png', 240, 470, 3, burning);
  show('ship.png', 700, 470, 2.4, hologram);
  for (let i = 0; i < 5; i++) {
    show('enemy.png', 160 + i * 160, 270, 1.5, flash.with({ uAmount: i / 4 }));
    show('gem.png', 160 + i * 160, 110, 1.8, sway);
  }
  panel.slider('dissolve', 0, 1, 0.35, (amount) => burning.setUniform('uAmount', amount));
}
