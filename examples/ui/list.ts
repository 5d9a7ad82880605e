/**
 * A list of 100,000 rows
 *
 * A `ListView` with a source has nodes only for the rows in view, and uses them again as it
 * scrolls. So what is ticked is kept in the data, and not in the rows.
 */
import {
  assets,
  CheckBox,
  Director,
  HBox,
  ListView,
  ResolutionPolicy,
  SafeArea,
  Scene,
  Sprite,
  Text,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 400, height: 480 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const COUNT = 100_000;
const PICTURES = ['star.png', 'gem.png', 'heart.png', 'coin_0.png', 'enemy.png'];
const ticked = new Set<number>();

class Row extends HBox {
  readonly #picture = this.place(new Sprite());
  readonly #title = this.place(new Text(''), { grow: 1 });
  readonly #tick = this.place(new CheckBox());

  override init(): void {
    this.setBackGroundColor({ r: 38, g: 44, b: 66 }, 12);
    this.setPadding({ left: 14, right: 14 });
    this.setSpacing(14);
    this.setAlignment('left');
  }

  /** Sets everything that differs between rows, as this one may have shown another. */
  show(index: number): void {
    this.#picture.setSpriteFrame(PICTURES[index % PICTURES.length]);
    this.#picture.setContentSize(40, 40);
    this.#title.setString(`Level ${index + 1}`);
    this.#tick.setAccessibleName(`Level ${index + 1}`);
    this.#tick.setSelected(ticked.has(index));
    this.#tick.addEventListener((box) =>
      box.isSelected() ? ticked.add(index) : ticked.delete(index),
    );
  }
}

const screen = new SafeArea();
scene.addChild(screen);
const list = screen.place(new ListView({ width: 376, height: 0 }), {
  align: 'center',
  stretch: 'height',
});
list.setAccessibleName('Levels');
list.setItemsMargin(8);
list.setPadding({ top: 12, bottom: 12 });
list.setSource({
  count: COUNT,
  itemLength: 60,
  create: () => new Row(),
  bind: (row, index) => row.show(index),
});

new ControlPanel(director).slider('Jump to', 1, COUNT, 1, (level) => list.jumpToItem(level - 1));
