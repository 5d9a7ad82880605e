// Studio files made in memory, in the shapes that the editor publishes.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { AssetStore } from 'copra';
import { CSLoader } from 'copra/studio';
import { onTestFinished } from 'vitest';

export const xy = (X, Y) => ({ X, Y });
export const file = (Path) => ({ Type: 'Normal', Path, Plist: '' });

export function node(type, Name, fields = {}, ...Children) {
  return { ctype: `${type}ObjectData`, Name, ...fields, Children };
}

/** A scene of Studio 3, 400 × 300. */
export function scene(children, content = {}, root = {}) {
  const ObjectData = node('GameNode', 'Scene', { Size: xy(400, 300), ...root }, ...children);
  return { Version: '3.10.0.0', Content: { Content: { ObjectData, ...content } } };
}

/** @param keys The fields of each key, by its frame. */
export function track(ActionTag, Property, keys) {
  const Frames = Object.entries(keys).map(([frame, key]) => ({ FrameIndex: +frame, ...key }));
  return { ActionTag, Property, Frames };
}

export function widget(classname, name, options = {}, ...children) {
  return { classname, options: { name, touchAble: true, ...options }, children };
}

/** A file of Studio 1.x, whose root is a panel of 400 × 300. */
export function uiFile(children, options = {}, top = {}) {
  const panel = { width: 400, height: 300, anchorPointX: 0, anchorPointY: 0, ...options };
  return { version: '1.6.0.0', widgetTree: widget('Panel', 'Root', panel, ...children), ...top };
}

/** A loader whose store has the files in its folder. Plain objects are written as JSON. */
export function loaderOf(files, options = {}) {
  const root = mkdtempSync(join(tmpdir(), 'copra-studio-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    const isJson = content.constructor === Object;
    writeFileSync(join(root, name), isJson ? JSON.stringify(content) : content);
  }
  const store = Object.assign(new AssetStore(), { root });
  return Object.assign(new CSLoader({ store, ...options }), { store });
}

/** Loads and builds the first of the files. */
export async function build(files, options) {
  const [name] = Object.keys(files);
  const loader = loaderOf(files);
  await loader.load(name);
  const root = loader.createNode(name, options);
  const find = (path) => path.split('/').reduce((at, each) => at.getChildByName(each), root);
  return { loader, root, find, timeline: loader.createTimeline(name) };
}
