import {
  Animate,
  type AssetKind,
  assets,
  AudioEngine,
  Director,
  GridBox,
  Label,
  LayerColor,
  Node,
  ParticleSystemQuad,
  RepeatForever,
  Size,
  Sprite,
  type SpriteFrame,
  TMXTiledMap,
} from 'copra';

const SAMPLE = 'The quick brown fox jumps over the lazy dog.\n0123456789';
/** Letters of a text file that are shown. */
const MOST_TEXT = 3000;
/** Points for one frame of an atlas and its name. */
const CELL = 120;

/** A node that shows each kind of asset, the most telling kinds first. */
export const VIEWS = {
  'tile map': (name) => new TMXTiledMap(name),
  'particle effect': (name) => new ParticleSystemQuad(name),
  'bitmap font'(name) {
    const letters = [...assets.get('bitmap font', name).glyphs.keys()].slice(0, 300);
    const text = String.fromCodePoint(...letters.filter((code) => code >= 32));
    return Label.createWithBMFont(name, text.replace(/.{16}/gu, '$&\n'));
  },
  'web font': (name) => Label.createWithTTF(SAMPLE, name, 48, new Size(440, 0)),
  atlas(name) {
    const { frames } = assets.get('atlas', name);
    const names = [...frames.keys()];
    const grid = new GridBox(Math.ceil(Math.sqrt(names.length)) || 1, new Size(CELL, CELL));
    for (const each of names) grid.place(card(each, frames.get(each)!));
    return grid;
  },
  animation(name) {
    const animation = assets.get('animation', name);
    const sprite = new Sprite(animation.getFrames()[0].spriteFrame);
    sprite.runAction(new RepeatForever(new Animate(animation)));
    return sprite;
  },
  sound(name) {
    AudioEngine.of(Director.getInstance()).play2d(name);
    return new Label(`♪ ${assets.get('sound', name).duration.toFixed(1)} s`, undefined, 64);
  },
  texture: (name) => new Sprite(assets.getTexture(name)),
  file: (name) => new Label(describe(name), 'monospace', 14, new Size(440, 0)),
} satisfies Partial<Record<AssetKind, (name: string) => Node>>;

/** A frame on a plate of its untrimmed size, above its name. */
function card(name: string, frame: SpriteFrame): Node {
  const sprite = new Sprite(frame);
  const { width, height } = sprite.getContentSize();
  sprite.addChild(new LayerColor({ r: 255, g: 255, b: 255, a: 24 }, width, height), -1);
  sprite.setScale(Math.min(4, 80 / Math.max(width, height)));
  sprite.setAnchorPoint(0.5, 0.5);
  sprite.setPosition(CELL / 2, 74);
  const caption = new Label(name, 'sans-serif', 19, new Size(CELL - 6, 26));
  caption.setOverflow(Label.Overflow.SHRINK);
  caption.setAlignment('center', 'center');
  caption.setPosition(CELL / 2, 18);
  const node = new Node();
  node.setContentSize(CELL, CELL);
  node.addChild(sprite);
  node.addChild(caption);
  return node;
}

/** What can be said of a file that is no picture, font, map or sound. */
function describe(name: string): string {
  const bytes = assets.get('file', name);
  const start = bytes.subarray(0, MOST_TEXT);
  if (start.includes(0) || bytes.length === 0)
    return `${name} has ${bytes.length} bytes, in no format that copra shows.`;
  const note = /\.ts[xj]$/i.test(name)
    ? 'This is a tileset. Add a map that uses it, and its picture, to see the tiles.'
    : 'A game gets this file as text or data:';
  const rest = bytes.length > MOST_TEXT ? '\n…' : '';
  return `${note}\n\n${new TextDecoder().decode(start).replaceAll('\t', '  ')}${rest}`;
}
