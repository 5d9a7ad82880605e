/** `ccui`: the widgets of Cocos, over copra's. */
export { TextAtlas, TextBMFont, TextBMFont as LabelBMFont } from './bitmap-text.ts';
export { Button } from './button.ts';
export { CheckBox } from './check-box.ts';
export { helper } from './helper.ts';
export { ImageView } from './image-view.ts';
export * from './layout-constants.ts';
export {
  LayoutParameter,
  LinearLayoutParameter,
  Margin,
  MarginZero,
  RelativeLayoutParameter,
} from './layout-parameters.ts';
export { HBox, Layout, RelativeBox, VBox } from './layout.ts';
export { ListView } from './list-view.ts';
export { LoadingBar } from './loading-bar.ts';
export { PageView } from './page-view.ts';
export {
  RichElement,
  RichElementCustomNode,
  RichElementImage,
  RichElementText,
  RichText,
} from './rich-text.ts';
export { Scale9Sprite } from './scale9-sprite.ts';
export { ScrollView } from './scroll-view.ts';
export { Slider } from './slider.ts';
export { TextField } from './text-field.ts';
export { Text, Text as Label } from './text.ts';
export { Widget } from './widget.ts';
export { Class } from '../base/class.ts';
