// Runs one of the manual's samples, in Node or in a page.
import { assets, Label, Node, Scene, Sprite } from 'copra';

const ART_FOLDERS = [
  'core',
  'tilemap',
  'text',
  'audio',
  'particles',
  'spine',
  'studio',
  'wicklight',
];
const LONGEST_WAIT = 10_000; // milliseconds

/** What stands in for each `declare const name: Type` and `declare function name` of a sample. */
function declaredValues(code, director, scene) {
  function onStage(node) {
    node.setPosition(scene.getContentSize().width / 2, scene.getContentSize().height / 2);
    scene.addChild(node);
    return node;
  }
  const makers = {
    Director: () => director,
    Scene: () => scene,
    Node: () => onStage(new Node()),
    Sprite: () => onStage(new Sprite('hero.png')),
    Label: () => onStage(new Label()),
    string: () => 'Ada',
    number: () => 3,
  };
  const values = {};
  for (const [, name] of code.matchAll(/^declare function (\w+)/gm)) values[name] = () => {};
  for (const [, list] of code.matchAll(/^declare const (.*?);/gm)) {
    for (const [name, type] of list.split(', ').map((item) => item.split(': '))) {
      if (!makers[type]) throw new Error(`Nothing can stand in for \`${name}: ${type}\`.`);
      values[name] = makers[type]();
    }
  }
  return values;
}

/**
 * Runs a sample in a new scene of `director`. Frames pass while it waits for an action, and not while
 * it waits for a file, so that every run ends in the same picture.
 * @param art The path or URL of examples/art.
 * @returns What the sample exports.
 */
export async function playSample({ code, url }, director, art) {
  assets.root = art;
  assets.setSearchPaths(ART_FOLDERS);
  const scene = new Scene();
  director.runWithScene(scene);
  director.stopAnimation();
  director.mainLoop(0);

  // A sample must load what it names, so the stand-ins' art goes once they are made.
  await assets.load('sprites.plist');
  const values = declaredValues(code, director, scene);
  assets.unloadAll();
  Object.assign(globalThis, values);

  const running = import(/* @vite-ignore */ url);
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const deadline = Date.now() + LONGEST_WAIT;
  while (!(await Promise.race([running, pause()]))) {
    if (Date.now() > deadline) throw new Error('The sample never finished.');
    if (code.includes('.finished')) director.mainLoop(0.1);
  }
  return running;
}
