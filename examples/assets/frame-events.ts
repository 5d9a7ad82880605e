/** An Aseprite sheet whose cels name the frames that hit, and whose slice is the hammer's box. Each smith hears only its own frames. */
import { AnimateWithEvents, AssetStore, DrawNode, FadeOut, getSlice, Label, MoveBy, RemoveSelf, RepeatForever, Sequence, Spawn, Sprite } from 'copra';
import type { Setup } from '../gallery/example.ts';

const SIDE = 32;
/** The hammer's head in each frame, from the top left. */
const HEADS = [[4, 3], [13, 1], [22, 7], [23, 19]];

/** Stands in for the two files that Aseprite exports. */
async function exportSheet(): Promise<File[]> {
  const canvas = new OffscreenCanvas(SIDE * HEADS.length, SIDE);
  const context = canvas.getContext('2d')!;
  for (const [i, [x, y]] of HEADS.entries()) {
    const paint = (color: string, left: number, top: number, width: number, height: number): void => {
      context.fillStyle = color;
      context.fillRect(i * SIDE + Math.round(left), Math.round(top), width, height);
    };
    paint('#4a78c8', 8, 18, 8, 14);
    paint('#f0c090', 9, 11, 7, 7);
    paint('#606878', 21, 25, 10, 7);
    for (let t = 0; t < 1; t += 0.1) paint('#a06830', 14 + (x - 12) * t, 21 + (y - 19) * t, 2, 2);
    paint('#d8e0e8', x, y, 6, 6);
  }
  const frames = HEADS.map((_, i) => ({ filename: `smith ${i}.aseprite`, frame: { x: i * SIDE, y: 0, w: SIDE, h: SIDE }, duration: [300, 100, 60, 300][i] }));
  const meta = {
    image: 'smith.png',
    frameTags: [{ name: 'forge', from: 0, to: 3, direction: 'forward' }],
    layers: [{ name: 'hammer', cels: [{ frame: 3, data: 'hit' }] }],
    slices: [{ name: 'head', keys: HEADS.map(([x, y], frame) => ({ frame, bounds: { x, y, w: 6, h: 6 } })) }],
  };
  return [new File([JSON.stringify({ frames, meta })], 'smith.json'), new File([await canvas.convertToBlob()], 'smith.png')];
}

export default async function ({ scene }: Setup): Promise<void> {
  const store = new AssetStore();
  await store.load(await exportSheet());
  store.getTexture('smith.png').setAliasTexParameters();

  for (const [i, seconds] of [0.3, 0.2, 0.42].entries()) {
    const [smith, outline] = [new Sprite(), new DrawNode()];
    smith.setPosition(180 + i * 300, 280);
    smith.setScale(8);
    smith.setFlippedX(i === 1);
    smith.addChild(outline);
    scene.addChild(smith);

    const forge = store.get('animation', 'forge').clone();
    forge.setDelayPerUnit(seconds);
    const action = new AnimateWithEvents(forge)
      .onFrame(() => {
        const { rect } = getSlice(smith, 'head')!;
        outline.clear();
        outline.drawSolidRect(rect.origin, { x: rect.getMaxX(), y: rect.getMaxY() }, { r: 255, g: 60, b: 90, a: 140 });
      })
      .onFrame('hit', () => {
        const clang = new Label('Clang!', undefined, 40);
        clang.setPosition(smith.convertToWorldSpace(getSlice(smith, 'head')!.rect.origin));
        clang.runAction(new Sequence(new Spawn(new MoveBy(0.8, { x: 0, y: 260 }), new FadeOut(0.8)), new RemoveSelf()));
        scene.addChild(clang);
      });
    smith.runAction(new RepeatForever(action));
  }
}
