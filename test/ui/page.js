// The page that real-input.test.js drives.
import { Director, readDrawList, Recorder, Scene, WebGLView } from 'copra';
import { buildForm, OPTIONS } from './form.js';

window.start = (html) => {
  document.body.innerHTML = html;
  const canvas = document.querySelector('canvas');
  const director = new Director({ ...OPTIONS, view: new WebGLView(canvas) });
  const recorder = new Recorder(director);
  const scene = new Scene();
  const { widgets, state } = buildForm(scene);
  director.runWithScene(scene);
  director.stopAnimation();

  window.game = {
    director,
    recorder,
    widgets,
    after(frames) {
      for (let frame = 0; frame < frames; frame++) director.mainLoop(1 / 60);
      return state();
    },
    hasRing: () => readDrawList(director).some(({ node }) => node?.getName() === 'focus ring'),
    /** The middle of a widget, in CSS pixels of the window. */
    middleOf(name) {
      const { width, height } = widgets[name].getContentSize();
      const middle = widgets[name].convertToWorldSpace({ x: width / 2, y: height / 2 });
      const { x, y } = director.convertToUI(middle).add(canvas.getBoundingClientRect());
      return { x, y };
    },
  };
  window.game.after(3);
};
