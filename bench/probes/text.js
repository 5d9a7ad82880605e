// What the glyph atlas holds in Chromium while a game goes twice through 20,000 Chinese characters.
const FRAMES = 400;
/** Five pages, and the first of their successors while the last frame's copies are still there. */
const MOST_MEGABYTES = 24;

export default async function ({ judge, openSite }) {
  const site = await openSite('text', { minify: true });
  const { page, ask } = await site.newPage();
  await page.evaluate(() => {
    // Bytes of each living texture, as the context is told of them.
    const sizes = new Map();
    const gl = WebGL2RenderingContext.prototype;
    const { texImage2D, deleteTexture } = gl;
    window.peakBytes = 0;
    gl.texImage2D = function (...args) {
      sizes.set(this.getParameter(this.TEXTURE_BINDING_2D), args[3] * args[4] * 4);
      const bytes = [...sizes.values()].reduce((sum, size) => sum + size);
      window.peakBytes = Math.max(window.peakBytes, bytes);
      texImage2D.apply(this, args);
    };
    gl.deleteTexture = function (texture) {
      sizes.delete(texture);
      deleteTexture.call(this, texture);
    };
  });
  await ask('start', 'chinese', 'copra');
  await ask('switchOffDrawCalls');
  await ask('time', FRAMES, false);
  const megabytes = (await page.evaluate(() => window.peakBytes)) / 2 ** 20;
  await site.close();
  const text = `${megabytes.toFixed(1)} MB of textures at most, limit ${MOST_MEGABYTES}`;
  console.log(`  ${judge('glyph atlas', text, megabytes > 0 && megabytes <= MOST_MEGABYTES)}`);
}
