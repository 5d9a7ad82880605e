/** The widgets as Studio's builder needs them. It makes copra's calls, and expects copra's defaults. */
import * as copra from '../../index.ts';
import { type Implementation, make } from '../base/class.ts';
import { TextAtlas, TextBMFont } from './bitmap-text.ts';
import { Button } from './button.ts';
import { CheckBox } from './check-box.ts';
import { ImageView } from './image-view.ts';
import { Layout } from './layout.ts';
import { ListView } from './list-view.ts';
import { LoadingBar } from './loading-bar.ts';
import { PageView } from './page-view.ts';
import { implyColorType, type PanelMembers } from './panel.ts';
import { ScrollView } from './scroll-view.ts';
import { settings } from './settings.ts';
import { Slider } from './slider.ts';
import { TextField } from './text-field.ts';
import { Text } from './text.ts';
import { Widget, type WidgetMembers } from './widget.ts';

/** By the editor's name for each type. */
export const STUDIO_WIDGETS: Record<string, Implementation<WidgetMembers>> = {
  ...{ Widget, Button, CheckBox, ImageView, LoadingBar, Slider },
  ...{ Text, TextAtlas, TextBMFont, TextField },
  ...{ Panel: Layout, ScrollView, ListView, PageView },
};

export function makeForStudio(Type: Implementation<WidgetMembers>): WidgetMembers {
  const widget = make(Type);
  // It follows its text or art until the file gives it a size.
  widget[settings].ignoresSize = false;
  if (widget instanceof copra.Layout) implyColorType(widget as unknown as PanelMembers);
  return widget;
}
