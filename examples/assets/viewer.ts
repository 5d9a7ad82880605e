/** Drop in an atlas, animation, font, emitter, map or sound, with the files it refers to. Nothing is uploaded. */
import {
  type AssetKind,
  assets,
  type AssetSource,
  Animate,
  AudioEngine,
  Label,
  LayerColor,
  Node,
  ParticleSystemQuad,
  RepeatForever,
  Size,
  Sprite,
  TMXTiledMap,
} from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';
import { make } from '../gallery/panel.ts';

const SAMPLE = 'The quick brown fox jumps over the lazy dog.\n0123456789';
const [WIDTH, HEIGHT] = [920, 600];

/** Scales a node to fit a box, and puts its middle at a point. */
function place(node: Node, x: number, y: number, width: number, height: number): Node {
  const size = node.getContentSize();
  node.setAnchorPoint(0.5, 0.5);
  node.setPosition(x, y);
  const largest = node instanceof Sprite ? 4 : 1;
  node.setScale(Math.min(largest, width / size.width, height / size.height));
  return node;
}

/** Sprites in rows, each on a card of its untrimmed size. */
function grid(sprites: Sprite[]): Node {
  const page = new Node();
  page.setContentSize(WIDTH, HEIGHT);
  const columns = Math.round(Math.sqrt((sprites.length * WIDTH) / HEIGHT));
  const [across, down] = [WIDTH / columns, HEIGHT / Math.ceil(sprites.length / columns)];
  sprites.forEach((sprite, i) => {
    const { width, height } = sprite.getContentSize();
    sprite.addChild(new LayerColor({ r: 255, g: 255, b: 255, a: 24 }, width, height), -1);
    const [x, y] = [((i % columns) + 0.5) * across, (Math.floor(i / columns) + 0.5) * down];
    page.addChild(place(sprite, x, HEIGHT - y, across * 0.92, down * 0.92));
  });
  return page;
}

export default async function ({ director, scene, canvas, panel }: Setup): Promise<void> {
  const views: Partial<Record<AssetKind, (name: string) => Node>> = {
    'tile map': (name) => new TMXTiledMap(name),
    'particle effect': (name) => new ParticleSystemQuad(name),
    'bitmap font'(name) {
      const letters = [...assets.get('bitmap font', name).glyphs.keys()].slice(0, 300);
      const text = String.fromCodePoint(...letters.filter((code) => code >= 32));
      return Label.createWithBMFont(name, text.replace(/.{24}/gu, '$&\n'));
    },
    'web font': (name) => Label.createWithTTF(SAMPLE, name, 48, new Size(WIDTH, 0)),
    atlas(name) {
      const { frames } = assets.get('atlas', name);
      return grid(Array.from(frames.keys(), (frame) => new Sprite(frames.get(frame))));
    },
    animation(name) {
      const animation = assets.get('animation', name);
      const sprite = new Sprite(animation.getFrames()[0].spriteFrame);
      sprite.runAction(new RepeatForever(new Animate(animation)));
      return sprite;
    },
    sound(name) {
      AudioEngine.of(director).play2d(name);
      return new Label(`♪ ${assets.get('sound', name).duration.toFixed(1)} s`, undefined, 64);
    },
    texture: (name) => new Sprite(assets.getTexture(name)),
  };

  const files = make('input', { type: 'file', multiple: true, ariaLabel: 'Files' });
  const folder = make('input', { type: 'file', webkitdirectory: true, ariaLabel: 'A folder' });
  const list = make('select', { ariaLabel: 'What to show' });
  panel.text('Drop files on the picture, or choose files or a folder.');
  panel.element.append(files, folder, list);
  const say = panel.text();
  let choices: { kind: AssetKind; name: string }[] = [];

  function show(): void {
    scene.removeAllChildren();
    AudioEngine.of(director).stopAll();
    if (list.selectedIndex < 0) return;
    const { kind, name } = choices[list.selectedIndex];
    scene.addChild(place(views[kind]!(name), 480, 320, WIDTH, HEIGHT));
  }

  function listChoices(): void {
    const kinds = Object.keys(views) as AssetKind[];
    choices = kinds.flatMap((kind) => assets.names(kind).map((name) => ({ kind, name })));
    const labels = choices.map(({ kind, name }) => `${kind}: ${name.split('/').pop()}`);
    list.replaceChildren(...labels.map((label) => new Option(label)));
    show();
  }

  async function open(sources: AssetSource[]): Promise<void> {
    assets.unloadAll();
    say('');
    await assets.load(sources, { onError: (error) => say(error.message) });
    listChoices();
  }

  list.onchange = show;
  for (const input of [files, folder]) input.onchange = () => open([...input.files!]);
  canvas.ondragover = (event) => event.preventDefault();
  canvas.ondrop = (event) => {
    event.preventDefault();
    return open([...event.dataTransfer!.files]);
  };
  await open([art('core/animations.plist')]);
}
