/** The same button from art at 1, 2 and 4 pixels a point, zoomed in. Each measures 96 × 32 points, and only its sharpness differs. */
import { ArtVariants, AssetStore, Label, Scale9Sprite, Sprite } from 'copra';
import type { Setup } from '../gallery/example.ts';

/** Stands in for a file that an artist has exported. */
function paintButton(resolution: number): string {
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [96 * resolution, 32 * resolution];
  const context = canvas.getContext('2d')!;
  context.scale(resolution, resolution);
  context.roundRect(1, 1, 94, 30, 10);
  Object.assign(context, { fillStyle: '#f0a030', strokeStyle: '#fff4d8', lineWidth: 1.5 });
  context.fill();
  context.stroke();
  context.fillStyle = '#402000';
  context.fill(new Path2D('M42 8L57 16L42 24z'));
  return canvas.toDataURL();
}

export default async function ({ director, scene }: Setup): Promise<void> {
  const files = { 'play.png': paintButton(1), 'play@2x.png': paintButton(2), 'play@4x.png': paintButton(4) };
  const variants = [2, 4].map((resolution) => ({ resolution, suffix: `@${resolution}x` }));

  // A game has one store, and passes its director.
  for (const [row, screen] of [1, 2, 4, director].entries()) {
    const store = new AssetStore();
    store.manifest = { files };
    store.variants = new ArtVariants(variants, screen);
    await store.load('play.png');

    const texture = store.getTexture('play.png');
    const [sprite, panel] = [new Sprite(texture), new Scale9Sprite(texture, { x: 12, y: 12, width: 20, height: 8 })];
    panel.setContentSize(110, 32);
    const { width, height } = sprite.getContentSize();
    const who = screen === director ? 'this screen' : `a ${texture.resolution}x screen`;
    const caption = new Label(`${who}\n${texture.getPixelsWide()} pixels wide\n${width} × ${height} points`, undefined, 24);
    for (const [node, x, scale] of [[caption, 130, 1], [sprite, 410, 3], [panel, 760, 3]] as const) {
      node.setPosition(x, 545 - row * 150);
      node.setScale(scale);
      scene.addChild(node);
    }
  }
}
