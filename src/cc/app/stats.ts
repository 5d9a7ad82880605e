/** The frame counter of `showFPS`. */
import * as copra from '../../index.ts';
import { getDirector } from './current.ts';

const SECONDS_BETWEEN_READINGS = 0.5;

let hide: (() => void) | null = null;

export function areStatsShown(): boolean {
  return hide !== null;
}

export function showStats(shown: boolean): void {
  hide?.();
  hide = null;
  const director = getDirector();
  const view = director.getView();
  if (!shown || !(view instanceof copra.WebGLView)) return;
  const box = document.createElement('pre');
  box.style.cssText =
    'position:absolute;left:0;bottom:0;margin:0;padding:3px;pointer-events:none;contain:content;' +
    'font:16px/28px sans-serif;text-align:left;color:#fff;text-shadow:0 0 2px #000';
  view.canvas.after(box);
  let [frames, seconds] = [0, 0];
  const unsubscribe = director.on('afterDraw', (dt) => {
    frames++;
    if ((seconds += dt) < SECONDS_BETWEEN_READINGS) return;
    const { drawCalls, frameTime } = director.getStats();
    box.textContent = `${drawCalls} ${drawCalls === 1 ? 'call' : 'calls'}\n${frameTime.toFixed(1)} ms\n${Math.round(frames / seconds)} fps`;
    frames = seconds = 0;
  });
  hide = () => {
    unsubscribe();
    box.remove();
  };
}
