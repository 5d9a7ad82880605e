import * as copra from '../../index.ts';
import { loader, type Resources } from '../assets/loader.ts';
import { make } from '../base/class.ts';
import { LayerColor, Scene } from '../nodes/layers.ts';
import { director } from './director.ts';
import { visibleRect } from './view.ts';

const BACKGROUND = { r: 32, g: 32, b: 32 };
const TEXT = { r: 180, g: 180, b: 180 };

/** Shows how much has loaded. A file that fails gives a warning, and the rest go on. */
export class LoaderScene extends Scene {
  static preload(resources: Resources, loaded?: () => unknown, self?: unknown): LoaderScene {
    const scene = make(LoaderScene);
    scene.init();
    scene.initWithResources(resources, loaded, self);
    director.runScene(scene);
    return scene;
  }

  resources: Resources = [];
  cb: (() => unknown) | null = null;
  target: unknown = null;
  #label: copra.Label | null = null;

  override init(): boolean {
    const label = (this.#label = new copra.Label('', 'Arial', visibleRect.height / 24));
    label.setColor(TEXT);
    label.setPosition(visibleRect.center);
    this.addChild(make(LayerColor, BACKGROUND));
    this.addChild(label);
    return true;
  }

  initWithResources(resources: Resources, loaded?: () => unknown, self?: unknown): void {
    Object.assign(this, { resources, cb: loaded, target: self });
  }

  override onEnter(): void {
    super.onEnter();
    loader.load(
      this.resources,
      (_result: unknown, total: number, before: number) =>
        this.#label?.setString(`Loading… ${Math.floor((100 * (before + 1)) / total)}%`),
      () => this.cb?.call(this.target),
    );
  }
}
