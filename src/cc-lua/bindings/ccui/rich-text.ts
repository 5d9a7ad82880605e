import { make } from '../../../cc/base/class.ts';
import * as rich from '../../../cc/ccui/rich-text.ts';
import { toChoice } from '../../../cc/lenient/values.ts';
import * as copra from '../../../index.ts';
import { bind, bindEach } from '../bridge/definition.ts';
import { Ref } from '../cc/ref.ts';
import { Widget } from './widget.ts';

const { RichElementText, RichElementImage, RichElementCustomNode } = rich;
const text = copra.RichText.prototype;

class NewLine extends RichElementText {
  override ctor(tag: number, color: copra.Rgb, opacity: number): void {
    super.ctor(tag, color, opacity, '\n');
  }
}

const RichElement = bind(rich.RichElement, Ref);

/** @internal */
export const richTextClasses = {
  RichElement,
  ...bindEach({ RichElementText, RichElementImage, RichElementCustomNode }, RichElement),
  RichElementNewLine: bind(NewLine, RichElement),
  RichText: bind(rich.RichText, Widget, {
    untyped: `setFontSize getFontSize setFontFace setFontColor setAnchorFontColor setAnchorTextBold
      setAnchorTextItalic setAnchorTextUnderline setAnchorTextDel setOpenUrlHandler openUrl`,
    statics: {
      createWithXML(
        markup: string,
        defaults?: Record<string, never>,
        openUrl?: (url: string) => void,
      ) {
        const made = make(rich.RichText);
        if (defaults?.KEY_FONT_SIZE) text.setFontSize.call(made, defaults.KEY_FONT_SIZE);
        if (defaults?.KEY_FONT_FACE) text.setFontFace.call(made, defaults.KEY_FONT_FACE);
        if (defaults?.KEY_FONT_COLOR_STRING)
          text.setFontColor.call(made, defaults.KEY_FONT_COLOR_STRING);
        if (openUrl) text.setOpenUrlHandler.call(made, openUrl);
        text.setString.call(made, markup);
        return made;
      },
    },
    methods: {
      setHorizontalAlignment(alignment: number) {
        this.setTextHorizontalAlignment(alignment);
      },
      setWrapMode(mode: number) {
        text.setWrapMode.call(this, toChoice(mode, Object.values(copra.RichText.WrapMode)));
      },
    },
  }),
};
