import * as copra from '../../index.ts';
import { frameOf } from '../assets/frame-cache.ts';
import { type Size, size } from '../base/geometry.ts';
import { adopt } from '../nodes/node.ts';
import { resize } from './geometry.ts';
import { artOf, loadPictures, type Picture, restrictCapInsetRect } from './pictures.ts';
import { Scale9Sprite } from './scale9-sprite.ts';
import { repaint, settings } from './settings.ts';
import { defineWidget, SlicedMembers, widgetClass } from './widget.ts';

const view = copra.ImageView.prototype;

export class ImageView extends widgetClass(copra.ImageView, SlicedMembers) {
  static {
    defineWidget(this, { _imageRenderer: 'VirtualRenderer' });
  }

  override ctor(picture?: Picture, source?: number): void {
    super.ctor();
    if (picture) loadPictures(this, { picture }, source);
  }

  loadTexture(picture: Picture, source?: number): void {
    loadPictures(this, { picture }, source);
  }

  setTextureRect(area: copra.RectLike): void {
    this.loadTexture(frameOf(this[settings].pictures.picture?.getTexture(), area));
  }

  override getVirtualRenderer(): Scale9Sprite {
    return adopt(view.getVirtualRenderer.call(this), Scale9Sprite);
  }

  override getVirtualRendererSize(): Size {
    return size(artOf(this, 'picture')?.originalSize);
  }

  override [repaint](): void {
    const { sliced, capInsets } = this[settings];
    view.setScale9Enabled.call(this, false);
    view.loadTexture.call(this, artOf(this, 'picture'));
    view.setCapInsets.call(this, restrictCapInsetRect(capInsets, this.getVirtualRendererSize()));
    view.setScale9Enabled.call(this, sliced);
    resize(this);
  }
}
