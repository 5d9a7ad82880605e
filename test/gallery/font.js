import { art } from '../support/art.js';

/**
 * Has all system text drawn in the gallery's own font, with a stand-in for each letter that it lacks,
 * so that pictures do not depend on the fonts of the machine.
 */
export async function useOurFontOnly() {
  document.fonts.add(
    await new FontFace('ours', `url("${art('text/arcade.ttf')}")`, { sizeAdjust: '70%' }).load(),
  );
  const { prototype } = OffscreenCanvasRenderingContext2D;
  const { get, set } = Object.getOwnPropertyDescriptor(prototype, 'font');
  Object.defineProperty(prototype, 'font', {
    get,
    set(font) {
      set.call(this, font.replace(/px .*/, 'px ours'));
    },
  });
  for (const name of ['fillText', 'strokeText', 'measureText']) {
    const original = prototype[name];
    prototype[name] = function (text, ...rest) {
      return original.call(this, text.replace(/[^A-Za-z0-9 ]/gu, 'X'), ...rest);
    };
  }
}
