export { getSafeAreaRect, HBox, RelativeBox, SafeArea, VBox } from './layout/boxes.ts';
export { GridBox } from './layout/grid-box.ts';
export { Layout, type LayoutType } from './layout/layout.ts';
export {
  LayoutParameter,
  LinearLayoutParameter,
  RelativeLayoutParameter,
} from './layout/parameters.ts';
export type { Align, Margin, Placement, Side } from './layout/placement.ts';
export { LoadingScene, type LoadingSceneOptions } from './loading-scene.ts';
export { alignHorizontally, alignInColumns, alignInRows, alignVertically } from './menu/align.ts';
export { MenuItemFont, MenuItemLabel } from './menu/label-items.ts';
export { type MenuCallback, MenuItem } from './menu/menu-item.ts';
export { Menu } from './menu/menu.ts';
export { MenuItemImage, MenuItemSprite } from './menu/sprite-items.ts';
export { MenuItemToggle } from './menu/toggle-item.ts';
export type { Art } from './parts/arguments.ts';
export type { FocusDirection } from './parts/nearest.ts';
export {
  RichElement,
  RichElementCustomNode,
  RichElementImage,
  RichElementNewLine,
  RichElementText,
  type RichShadow,
  type RichStyle,
} from './rich-text/elements.ts';
export type { RichValues } from './rich-text/markup.ts';
export { RichText } from './rich-text/rich-text.ts';
export type { RichTag } from './rich-text/tags.ts';
export { ListView } from './scrolling/list-view.ts';
export { PageView } from './scrolling/page-view.ts';
export type { ListSource } from './scrolling/recycler.ts';
export { type ScrollDirection, type ScrollEvent, ScrollView } from './scrolling/scroll-view.ts';
export { getTheme, setTheme, type Theme } from './theme.ts';
export { Widget, type WidgetTouchType } from './widget.ts';
export { Button } from './widgets/button.ts';
export { CheckBox, type CheckBoxEvent } from './widgets/check-box.ts';
export { SlicedWidget } from './widgets/sliced-widget.ts';
export { Slider, type SliderEvent } from './widgets/slider.ts';
export { Text } from './widgets/text.ts';
export { TextField, type TextFieldEvent } from './widgets/text-field.ts';
export { TextAtlas, TextBMFont } from './widgets/bitmap-text.ts';
export { ImageView } from './widgets/image-view.ts';
export { LoadingBar, type LoadingBarDirection } from './widgets/loading-bar.ts';
export { RadioButton, RadioButtonGroup } from './widgets/radio-button.ts';
