/** The pictures of widgets, which may load late. */
import * as copra from '../../index.ts';
import { frameNamed, frameOf, type PictureLike } from '../assets/frame-cache.ts';
import { BLANK_TEXTURE, type SpriteFrame } from '../assets/sprite-frame.ts';
import { type Rect, rect } from '../base/geometry.ts';
import { toRect } from '../lenient/values.ts';
import { repaint, settings } from './settings.ts';
import type { WidgetMembers } from './widget.ts';

export type Picture = PictureLike | null | undefined;

export const PLIST_TEXTURE = 1;

/** Without a picture, a widget of copra's would draw its theme's look. */
export const BLANK = new copra.SpriteFrame(BLANK_TEXTURE, copra.Rect.ZERO);

/** @param source Whether a name is that of a file, or of a frame. */
export function pictureOf(picture: Picture, source?: unknown): SpriteFrame | null {
  const isFrameName = typeof picture === 'string' && picture && Number(source) === PLIST_TEXTURE;
  return isFrameName ? frameNamed(picture.replace(/^#/, '')) : frameOf(picture);
}

/** A picture that is left out, or is not found, leaves the one that was there. */
export function loadPictures(
  widget: WidgetMembers,
  pictures: Record<string, Picture>,
  source: unknown,
): void {
  const own = widget[settings];
  for (const [use, picture] of Object.entries(pictures)) {
    const frame = pictureOf(picture, source);
    if (!frame) continue;
    own.pictures = { ...own.pictures, [use]: frame };
    if (!frame.textureLoaded()) frame.addLoadedEventListener(() => widget[repaint]());
  }
  if (own.ignoresSize) own.customSize = null;
  widget[repaint]();
}

/** Null until it has loaded. */
export function artOf(widget: WidgetMembers, use: string): copra.SpriteFrame | null {
  const frame = widget[settings].pictures[use];
  return frame?.textureLoaded() ? frame.getNative() : null;
}

/** Cap insets that lie inside a picture. */
export function restrictCapInsetRect(insets: copra.RectLike, picture: copra.SizeLike): Rect {
  const { x, y, width, height } = toRect(insets, 'setCapInsets');
  const [left, top] = [copra.clamp(x, 0, picture.width), copra.clamp(y, 0, picture.height)];
  return rect(
    left,
    top,
    copra.clamp(width, 0, picture.width - left),
    copra.clamp(height, 0, picture.height - top),
  );
}

/** The node in which copra's widget draws. It is the first child that the widget had. */
export function faceOf(widget: copra.Node): copra.Node {
  const all = copra.Node.prototype.getChildren.call(widget);
  const games = new Set(copra.Widget.prototype.getChildren.call(widget));
  return all.find((child) => !games.has(child))!;
}

/** The sprites that show a widget's pictures, from the back. */
export function spritesOf(widget: copra.Node): copra.Scale9Sprite[] {
  return faceOf(widget)
    .getChildren()
    .filter((part) => part instanceof copra.Scale9Sprite);
}

let grey: copra.GreyEffect | undefined;

export function setGrey(node: copra.Node, isGrey: boolean): void {
  const shader = copra.Node.prototype.getShaderProgram.call(node);
  if (isGrey) node.setShaderProgram((grey ??= new copra.GreyEffect()));
  else if (shader === grey) node.setShaderProgram(null);
}

export function isGrey(node: copra.Node): boolean {
  return copra.Node.prototype.getShaderProgram.call(node) === grey;
}
