// Starts each engine on a canvas of the same size, with its own loop off. `frame` is one whole frame.
import { Director, Scene, WebGLView } from 'copra';
import * as Phaser from 'phaser';
import { Application, Ticker } from 'pixi.js';

export const WIDTH = 960;
export const HEIGHT = 640;
export const DT = 1 / 60;

export const engines = {
  copra(config) {
    const canvas = Object.assign(document.createElement('canvas'), {
      width: WIDTH,
      height: HEIGHT,
    });
    document.body.style.cssText += `; width: ${WIDTH}px; height: ${HEIGHT}px`;
    document.body.append(canvas);
    const view = new WebGLView(canvas, config);
    const director = new Director({ designSize: { width: WIDTH, height: HEIGHT }, view, seed: 1 });
    const scene = new Scene();
    director.runWithScene(scene);
    director.stopAnimation();
    director.mainLoop(0);
    return { director, scene, canvas, gl: view.gl, frame: () => director.mainLoop(DT) };
  },

  async pixi(config) {
    const app = new Application();
    await app.init({
      width: WIDTH,
      height: HEIGHT,
      preference: 'webgl',
      autoStart: false,
      antialias: false,
      ...config,
    });
    Ticker.system.stop();
    document.body.append(app.canvas);
    return {
      app,
      stage: app.stage,
      canvas: app.canvas,
      gl: app.renderer.gl,
      frame: () => app.render(),
    };
  },

  async phaser(config) {
    const scene = await new Promise((resolve) => {
      const create = function () {
        resolve(this);
      };
      new Phaser.Game({
        type: Phaser.WEBGL,
        width: WIDTH,
        height: HEIGHT,
        banner: false,
        audio: { noAudio: true },
        render: { antialiasGL: false },
        scene: { create },
        ...config,
      });
    });
    const { game } = scene;
    await new Promise((resolve) => setTimeout(resolve));
    game.loop.stop();
    let time = performance.now();
    const frame = () => game.step((time += DT * 1000), DT * 1000);
    return { game, scene, canvas: game.canvas, gl: game.renderer.gl, frame };
  },
};
