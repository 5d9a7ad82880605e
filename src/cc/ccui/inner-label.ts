import * as copra from '../../index.ts';
import { familyOf } from '../assets/fonts.ts';
import { adopt } from '../nodes/node.ts';
import { LabelTTF } from '../text/label-ttf.ts';

const label = copra.Label.prototype;

/** The label of one of copra's widgets, which a game takes for a `cc.LabelTTF` and the widget for its own. */
class InnerLabel extends LabelTTF {
  override getFontName(): string {
    return label.getSystemFontName.call(this);
  }

  override setFontName(font: string): void {
    label.setStyle.call(this, { font: fontOf(font) });
  }

  override getDimensions(): copra.Size {
    return label.getDimensions.call(this);
  }

  override setContentSize(width: number | copra.SizeLike, height?: number): void {
    label.setContentSize.call(this, width, height);
  }
}

export function asLabelTTF(inner: copra.Label): LabelTTF {
  return adopt(inner, InnerLabel);
}

export function fontOf(name: unknown): string {
  return familyOf(`${(name as string) || 'Arial'}`);
}

export function fontNameOf({ font }: copra.Theme): string {
  return typeof font === 'string' ? font : 'family' in font ? font.family : '';
}
