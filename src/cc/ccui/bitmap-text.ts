import * as copra from '../../index.ts';
import { withAsset } from '../assets/files.ts';
import { withNativeFrame } from '../assets/frame-cache.ts';
import { leniently } from '../lenient/warn.ts';
import { adopt, type Node } from '../nodes/node.ts';
import { alias } from './aliases.ts';
import type { Picture } from './pictures.ts';
import { defineWidget, widgetClass, WidgetMembers } from './widget.ts';

const text = copra.TextBMFont.prototype;

type Kept = Pick<copra.TextBMFont, 'getString' | 'getStringLength'>;

/** For text in a font of pictures. It is blank until the font has loaded. */
class BitmapMembers extends WidgetMembers {
  static {
    alias(this, { setText: 'setString', setStringValue: 'setString', getStringValue: 'getString' });
  }

  declare string: string;

  setString(string: unknown): void {
    text.setString.call(this, String(string));
  }

  override getVirtualRenderer(): Node {
    return adopt(text.getVirtualRenderer.call(this));
  }
}

export class TextBMFont extends widgetClass<BitmapMembers, Kept>(copra.TextBMFont, BitmapMembers) {
  static {
    defineWidget(this, { string: 'String' });
  }

  #font: copra.FontSource = '';

  override ctor(string?: unknown, file?: string): void {
    super.ctor();
    if (!file) return;
    this.setFntFile(file);
    text.setString.call(this, String((string as string) ?? ''));
  }

  setFntFile(font: copra.FontSource): void {
    const use = (loaded: copra.FontSource): unknown =>
      this.#font === font && text.setFntFile.call(this, loaded);
    this.#font = font;
    if (typeof font !== 'string') use(font);
    else if (font) withAsset('bitmap font', font, use);
  }
}

type Grid = [picture?: Picture, itemWidth?: number, itemHeight?: number, first?: string];

export class TextAtlas extends widgetClass<BitmapMembers, Kept>(
  copra.TextAtlas as new () => copra.TextAtlas,
  BitmapMembers,
) {
  static {
    defineWidget(this, { string: 'String' });
  }

  override ctor(string?: unknown, ...grid: Grid): void {
    super.ctor();
    TextAtlas.prototype.setProperty.call(this, string ?? '', ...grid);
  }

  setProperty(string: unknown, ...[picture, width, height, first = '0']: Grid): void {
    text.setString.call(this, String(string));
    withNativeFrame(picture, (frame) =>
      leniently(() =>
        copra.TextAtlas.prototype.setProperty.call(
          this,
          this.getString(),
          frame,
          Number(width),
          Number(height),
          `${first}`,
        ),
      ),
    );
  }
}
