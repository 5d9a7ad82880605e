import {
  Button,
  CheckBox,
  clamp,
  ImageView,
  Label,
  Layout,
  ListView,
  LoadingBar,
  PageView,
  Rect,
  type RectLike,
  ScrollView,
  Slider,
  SpriteFrame,
  Text,
  TextAtlas,
  TextBMFont,
  TextField,
  Texture2D,
  type Theme,
} from '../../index.ts';
import type {
  NodeType,
  PanelData,
  PictureReference,
  ScrollData,
  TextData,
} from '../format/model.ts';
import type { StudioScene } from '../scene.ts';
import type { Makers } from './nodes.ts';

/** Letters that a text field can hold. */
const LONGEST_TEXT = 10_000;
const GRAVITIES = {
  vertical: { start: 'top-left', center: 'top', end: 'top-right' },
  horizontal: { start: 'top-left', center: 'left', end: 'bottom-left' },
} as const;

let blank: SpriteFrame | undefined;

/** Where the editor shows nothing, a widget must not draw the theme's look. */
function artOrBlank(scene: StudioScene, picture: PictureReference): SpriteFrame {
  blank ??= new SpriteFrame(new Texture2D({ width: 1, height: 1, data: new Uint8Array(4) }));
  return scene.fileOf(picture) ?? blank;
}

export const WIDGET_MAKERS = {
  Button({ pictures, capInsets, title }, { scene, make }) {
    const button = make(Button);
    const [normal, pressed, disabled] = pictures.map((picture) => scene.fileOf(picture));
    button.setTheme({ ...fontOf(title, scene), onAccent: title.color });
    button.setTitleShrinkEnabled(false);
    button.loadTextures(normal ?? artOrBlank(scene, null), pressed, disabled);
    button.setPressedActionEnabled(!pressed);
    // Sliced, a button without a picture is as large as its title.
    slice(button, normal ? capInsets : Rect.ZERO, normal);
    button.setTitleText(title.text);
    addEffects(button.getTitleLabel(), title);
    return button;
  },

  CheckBox({ pictures, selected }, { scene, make }) {
    const box = make(CheckBox);
    const [, pressed, , disabled, crossDisabled] = pictures.map((picture) => scene.fileOf(picture));
    const [back, cross] = [artOrBlank(scene, pictures[0]), artOrBlank(scene, pictures[2])];
    box.setStretchEnabled(true);
    box.loadTextures(back, pressed, cross, disabled, crossDisabled);
    box.setSelected(selected);
    return box;
  },

  ImageView({ picture, capInsets }, { scene, make }) {
    const view = make(ImageView);
    const art = scene.fileOf(picture);
    view.loadTexture(art);
    slice(view, capInsets, art);
    return view;
  },

  Text({ label, growsWhenPressed, size }, { scene, make }) {
    const text = make(Text);
    text.setTheme({ ...fontOf(label, scene), text: label.color });
    text.setTextHorizontalAlignment(label.hAlignment);
    text.setTextVerticalAlignment(label.vAlignment);
    text.setTouchScaleChangeEnabled(growsWhenPressed);
    if (size) text.getVirtualRenderer().setOverflow('clamp');
    addEffects(text.getVirtualRenderer(), label);
    text.setString(label.text);
    return text;
  },

  TextBMFont({ text, font }, { scene, make }) {
    const widget = make(TextBMFont);
    const loaded = scene.fileOf(font);
    if (loaded) widget.setFntFile(loaded);
    widget.setString(text);
    return widget;
  },

  TextAtlas({ text, picture, item, startChar }, { scene, make }) {
    const widget = make(TextAtlas);
    const art = scene.fileOf(picture);
    const { width, height } = item;
    const fits =
      art && width >= 1 && height >= 1 && width <= art.rect.width && height <= art.rect.height;
    if (fits && startChar) widget.setProperty(text, art, width, height, startChar);
    else widget.setString(text);
    return widget;
  },

  TextField({ label, placeholder, maxLength, password, size }, { scene, make }) {
    const field = make(TextField);
    const { font, fontSize } = fontOf(label, scene);
    const { r, g, b } = label.color;
    field.setTheme({
      font,
      fontSize,
      text: label.color,
      muted: { r: r >> 1, g: g >> 1, b: b >> 1 },
    });
    if (!size)
      field.setContentSize(new Label(label.text || placeholder, font, fontSize).getContentSize());
    field.setBackGroundImage(artOrBlank(scene, null));
    field.setPadding(0);
    field.setTextHorizontalAlignment(label.hAlignment);
    field.setTextVerticalAlignment(label.vAlignment);
    field.setPlaceHolder(placeholder);
    field.setPasswordEnabled(password);
    if (maxLength >= 1) field.setMaxLength(Math.min(Math.floor(maxLength), LONGEST_TEXT));
    field.setMaxLengthEnabled(maxLength >= 1);
    field.setString(label.text);
    return field;
  },

  LoadingBar({ picture, capInsets, percent, direction }, { scene, make }) {
    const bar = make(LoadingBar);
    const art = artOrBlank(scene, picture);
    bar.loadTexture(art);
    slice(bar, capInsets, art);
    bar.setDirection(direction);
    bar.setPercent(percent);
    return bar;
  },

  Slider({ bar, progress, balls, capInsets, percent }, { scene, make }) {
    const slider = make(Slider);
    const [track, filling] = [artOrBlank(scene, bar), scene.fileOf(progress)];
    const [, pressed, disabled] = balls.map((picture) => scene.fileOf(picture));
    slider.setStretchEnabled(true);
    slider.loadBarTexture(track);
    slider.loadProgressBarTexture(filling);
    slider.loadSlidBallTextures(artOrBlank(scene, balls[0]), pressed, disabled);
    slice(slider, capInsets && within(capInsets, filling), track);
    slider.setPercent(percent);
    return slider;
  },

  Panel(data, { scene, make }) {
    const panel = asPanel(make(Layout), data, scene);
    panel.setLayoutType(data.layoutType);
    return panel;
  },

  PageView: (data, { scene, make }) => asPanel(make(PageView), data, scene),

  ScrollView(data, { scene, make }) {
    const view = asScrollView(make(ScrollView), data, scene);
    view.setLayoutType(data.layoutType);
    view.setInnerContainerSize(data.innerSize);
    return view;
  },

  ListView(data, { scene, make }) {
    const list = asScrollView(make(ListView), data, scene);
    list.setGravity(
      GRAVITIES[data.direction === 'vertical' ? 'vertical' : 'horizontal'][data.gravity],
    );
    list.setItemsMargin(data.itemMargin);
    return list;
  },
} satisfies Partial<Makers<NodeType>>;

function asPanel<T extends Layout>(panel: T, data: PanelData, scene: StudioScene): T {
  const { fill, capInsets } = data;
  const art = scene.fileOf(data.picture);
  panel.setClippingEnabled(data.clips);
  if (fill && 'color' in fill) panel.setBackGroundColor(fill.color);
  else if (fill) panel.setBackGroundGradient(fill.start, fill.end, fill.direction);
  if (art) panel.setBackGroundImage(art, capInsets ? within(capInsets, art) : 'center');
  return panel;
}

function asScrollView<T extends ScrollView>(view: T, data: ScrollData, scene: StudioScene): T {
  view.setDirection(data.direction);
  view.setBounceEnabled(data.bounces);
  // A scroll view clips only its content, and a picture that keeps its size may be larger than the view.
  if (data.clips && data.picture && !data.capInsets)
    Layout.prototype.setClippingEnabled.call(view, true);
  return asPanel(view, data, scene);
}

function slice(
  widget: Pick<ImageView, 'setScale9Enabled' | 'setCapInsets'>,
  capInsets: RectLike | null,
  art: SpriteFrame | null,
): void {
  if (capInsets) widget.setCapInsets(within(capInsets, art));
  widget.setScale9Enabled(capInsets !== null);
}

/** The editor keeps the insets of a picture that has since been replaced by a smaller one. */
function within(insets: RectLike, art: SpriteFrame | null): Rect {
  const { width, height } = art?.originalSize ?? { width: Infinity, height: Infinity };
  const [x, y] = [clamp(insets.x, 0, width), clamp(insets.y, 0, height)];
  return new Rect(x, y, clamp(insets.width, 0, width - x), clamp(insets.height, 0, height - y));
}

function fontOf(
  { font, family, fontSize }: TextData,
  scene: StudioScene,
): Pick<Theme, 'font' | 'fontSize'> {
  // Quoted, a family cannot be taken for the name of a file.
  const system = family ? `${JSON.stringify(family)}, sans-serif` : 'Arial';
  return { font: scene.fileOf(font) ?? system, fontSize };
}

function addEffects(label: Label, { outline, shadow }: TextData): void {
  if (outline) label.enableOutline(outline.color, outline.size);
  if (shadow) label.enableShadow(shadow.color, shadow.offset, shadow.blur);
}
