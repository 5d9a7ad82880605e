// Draws pictures with Canvas 2D in Chromium, and packs them into atlases.
// A picture is `{ width, height, paint(context, argument), argument }`, with y down. `paint` runs in
// the page, so it can use nothing from the script around it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { chromium } from 'playwright';
import { launchOptions } from '../browser.js';
import { ROOT } from '../run.js';

/** Writes a file into `examples/art`. */
export function save(path, content) {
  const target = join(ROOT, 'examples', 'art', path);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, content);
}

/** An XML property list of objects, arrays, strings, numbers and booleans. */
export function plistOf(root) {
  const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const block = (tag, lines) => [`<${tag}>`, ...lines.map((line) => `\t${line}`), `</${tag}>`];
  function linesOf(value) {
    if (typeof value === 'string') return [`<string>${escape(value)}</string>`];
    if (typeof value === 'boolean') return [`<${value}/>`];
    if (Number.isInteger(value)) return [`<integer>${value}</integer>`];
    if (typeof value === 'number') return [`<real>${value}</real>`];
    if (Array.isArray(value)) return block('array', value.flatMap(linesOf));
    const pairs = Object.entries(value);
    return block(
      'dict',
      pairs.flatMap(([key, item]) => [`<key>${escape(key)}</key>`, ...linesOf(item)]),
    );
  }
  const head = ['<?xml version="1.0" encoding="UTF-8"?>', '<plist version="1.0">'];
  return [...head, ...linesOf(root), '</plist>', ''].join('\n');
}

/** Runs in the page. Trims each canvas, lays tall ones on their side, and fills rows. */
function pack(width, gap) {
  const items = Object.entries(window.canvases).map(([name, canvas]) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let [left, top, right, bottom] = [canvas.width, canvas.height, 0, 0];
    for (let i = 0; i < data.length / 4; i++) {
      if (data[i * 4 + 3] === 0) continue;
      const [x, y] = [i % canvas.width, Math.floor(i / canvas.width)];
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
    }
    const [w, h] = [right - left, bottom - top];
    return { name, left, top, w, h, full: [canvas.width, canvas.height], rotated: h > w };
  });
  let [x, y, end] = [gap, gap, 0];
  for (const item of items.toSorted((a, b) => Math.min(b.w, b.h) - Math.min(a.w, a.h))) {
    if (x + Math.max(item.w, item.h) + gap > width) [x, y] = [gap, end];
    Object.assign(item, { x, y });
    x += Math.max(item.w, item.h) + gap;
    end = Math.max(end, y + Math.min(item.w, item.h) + gap);
  }
  const sheet = Object.assign(document.createElement('canvas'), { width, height: end });
  const context = sheet.getContext('2d');
  for (const { name, left, top, w, h, x, y, rotated } of items) {
    context.setTransform(...(rotated ? [0, 1, -1, 0, x + h, y] : [1, 0, 0, 1, x, y]));
    context.drawImage(window.canvases[name], left, top, w, h, 0, 0, w, h);
  }
  window.canvases.sheet = sheet;
  return items;
}

function frameOf({ left, top, w, h, x, y, rotated, full: [width, height] }) {
  return {
    frame: `{{${x},${y}},{${w},${h}}}`,
    offset: `{${left + (w - width) / 2},${(height - h) / 2 - top}}`,
    rotated,
    sourceSize: `{${width},${height}}`,
  };
}

/** Calls `work({ image, atlas })` with a browser open. Their paths start in `examples/art`. */
export async function inStudio(work) {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage();

  /** Saves one of the page's canvases, as a PNG or a WebP by the path's ending. */
  async function saveCanvas(path, name) {
    const type = `image/${extname(path).slice(1)}`;
    const url = await page.evaluate(`window.canvases.${name}.toDataURL('${type}', 0.92)`);
    save(path, Buffer.from(url.split(',')[1], 'base64'));
  }

  async function draw(pictures, resolution) {
    await page.evaluate('window.canvases = {}');
    for (const [name, { width, height, paint, argument }] of Object.entries(pictures)) {
      await page.evaluate(`{
        const canvas = Object.assign(document.createElement('canvas'), { width: ${width * resolution}, height: ${height * resolution} });
        canvas.getContext('2d').scale(${resolution}, ${resolution});
        (${paint})(canvas.getContext('2d'), ${JSON.stringify(argument)});
        window.canvases[${JSON.stringify(name)}] = canvas;
      }`);
    }
  }

  async function image(path, picture, resolution = 1) {
    await draw({ picture }, resolution);
    await saveCanvas(path, 'picture');
  }

  /** Writes `<path>.plist` and its image. */
  async function atlas(path, pictures, width = 512, { resolution = 1, format = 'png' } = {}) {
    await draw(pictures, resolution);
    const items = await page.evaluate(
      `(${pack.toString()})(${width * resolution}, ${2 * resolution})`,
    );
    const frames = Object.fromEntries(items.map((item) => [item.name, frameOf(item)]));
    const metadata = { format: 2, textureFileName: `${path.split('/').pop()}.${format}` };
    await saveCanvas(`${path}.${format}`, 'sheet');
    save(`${path}.plist`, plistOf({ frames, metadata }));
  }

  try {
    await work({ image, atlas });
  } finally {
    await browser.close();
  }
}
