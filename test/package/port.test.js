import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import * as engine from 'copra/cc';
import { expect, onTestFinished, test } from 'vitest';
import { cocos2dJs } from '../../bin/port/cocos2d-js.js';
import { port } from '../../bin/port/port.js';

const PAGE = '<script src="frameworks/cocos2d-html5/CCBoot.js"></script>';
const BUNDLE = {
  'cocos2d-js.js':
    '(run)({"modules":{},"parts":[{"owner":"sp","members":["SkeletonAnimation"]}]});',
  'cocos2d-js-parts/ccui.js': '',
  'cocos2d-js-parts/spine-core.js': "the clone's",
};

function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), content);
  }
}

/** By name, each file's bytes as Latin-1. */
function filesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).map(String).toSorted();
  const files = names.filter((name) => fs.statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name, fs.readFileSync(join(folder, name), 'latin1')]),
  );
}

function project(files) {
  const root = fs.mkdtempSync(join(tmpdir(), 'copra-port-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const [game, out, bundle] = ['game', 'out', 'bundle'].map((name) => join(root, name));
  write(game, { 'index.html': PAGE, ...files });
  write(bundle, BUNDLE);
  const kinds = [cocos2dJs({ bundle, loadModule: () => engine })];
  return { game, out, run: (to = out) => port(game, to, kinds) };
}

test('each page gets the script, and the site has what the game needs and none of its secrets', async () => {
  const { game, out, run } = project({
    'demo/page.html': "<!-- <script src='CCBoot.js'> --><SCRIPT src='../cocos2d-js-v3.13.js?v=2'>",
    'project.json':
      '{"engineDir": "frameworks/old", "jsList": [".es5/app.js", "frameworks/lib.js"]}',
    'frameworks/old/cocos2d/core/platform/CCConfig.js': '',
    ...{ '.es5/app.js': '', 'frameworks/lib.js': '', 'res/hero.png': '' },
    ...{ 'frameworks/cocos2d-html5/CCBoot.js': '', 'cocos2d-js-v3.13.js': '' },
    ...{ 'script/jsb_boot.js': '', 'script/jsb.js': '' },
    ...{ '.env': '', '.git/config': '', 'res/release.keystore': '', 'android/build.xml': '' },
  });
  fs.symlinkSync(join(game, '.env'), join(game, 'res/link.txt'));
  const before = filesIn(game);
  expect(await run()).toContain('res/link.txt (a link)');
  const site = filesIn(out);
  expect(Object.keys(site)).toEqual([
    '.es5/app.js',
    'cocos2d-js-parts/ccui.js',
    'cocos2d-js.js',
    'demo/page.html',
    'frameworks/lib.js',
    'frameworks/old/cocos2d/core/platform/CCConfig.js',
    'index.html',
    'project.json',
    'res/hero.png',
  ]);
  expect(site['index.html']).toBe('<script src="cocos2d-js.js"></script>');
  expect(site['demo/page.html']).toBe(
    "<!-- <script src='CCBoot.js'> --><SCRIPT src='../cocos2d-js.js?v3.13'>",
  );
  expect(filesIn(game)).toEqual(before);
});

test('names in the wrong case are respelled, and no other byte changes', async () => {
  const script = (hero, level, map) =>
    `// \xc4\xe3\r\nload("${hero}?v=1", '${level}' + n + '.tmx', dir + "${map}", "coin.png", "res/twin.png", "RES");`;
  const { out, run } = project({
    'main.js': Buffer.from(script('res/ui/hero.PNG', './res/level', 'level1.tmx'), 'latin1'),
    'res/Level1.tmx': '<image source="ui/Hero.png"/>',
    'res/atlas.plist': '<key>coin.png</key>',
    ...{ 'res/UI/Hero.png': '', 'res/Coin.png': '', 'res/twin.png': '', 'old/res/Twin.png': '' },
  });
  expect(await run()).toContain('main.js:2  res/ui/hero.PNG -> res/UI/Hero.png');
  expect(filesIn(out)).toMatchObject({
    'main.js': script('res/UI/Hero.png', './res/Level', 'Level1.tmx'),
    'res/Level1.tmx': '<image source="UI/Hero.png"/>',
  });
});

test('it lists by file and line the names that neither copra nor the game defines', async () => {
  const { run } = project({
    'index.html': `${PAGE}\n<p>cc.prose</p>\n<script>cc.InPage()</script>`,
    'src/app.js': [
      'cc.director.runScene(new cc.Scene()); // cc.InComment',
      'var text = "cc.InString", reader = new cc.BuilderReader(); mail.cc.other;',
      'cc.mine.value; cc.game.config.own; cc.winSize.width; ccui.Widget.TOUCH_ENDED;',
      'cc.director',
      '  .levitate(); cc.Node.prototype.levitate.call(this); cc._canvas.focus();',
    ].join('\n'),
    'src/setup.js': 'cc.mine = {}; var sp = new cc.Sprite(); sp.setVisible(true);',
  });
  const [, lines] = (await run()).split('Names that copra does not have:\n  ');
  expect(lines.split('\n  ')).toEqual([
    'src/app.js:2  cc.BuilderReader',
    'src/app.js:4  cc.director.levitate',
    'src/app.js:5  cc.Node.prototype.levitate',
    'index.html:3  cc.InPage',
  ]);
});

test("a game that uses Spine gets the runtime from the user's own install", async () => {
  const { out, run } = project({
    'main.js': 'new sp.SkeletonAnimation()',
    'node_modules/@esotericsoftware/spine-core/dist/iife/spine-core.min.js': "the user's",
  });
  expect(await run()).not.toContain('does not have');
  expect(filesIn(out)['cocos2d-js-parts/spine-core.js']).toBe("the user's");
});

test('it writes nothing over a file, into the game, or for a folder that is no game', async () => {
  const { game, out, run } = project({ 'main.js': '' });
  write(out, { 'main.js': 'mine' });
  await expect(run()).rejects.toThrow('main.js would be overwritten');
  expect(filesIn(out)).toEqual({ 'main.js': 'mine' });
  await expect(run(join(game, 'site'))).rejects.toThrow('is inside the game');
  write(game, { 'index.html': '<script src="game.min.js"></script>' });
  await expect(run()).rejects.toThrow('a page that loads CCBoot.js');
  await expect(port(join(game, 'main.js'), out)).rejects.toThrow('is not a folder');
});
