/** The widgets of `ccui`. */
import { frameNamed } from '../../../cc/assets/frame-cache.ts';
import { make } from '../../../cc/base/class.ts';
import * as ccui from '../../../cc/ccui/index.ts';
import { DIRECTIONS } from '../../../cc/ccui/scroll-view.ts';
import { EditBox } from '../../../cc/extensions/edit-box.ts';
import { isObject, toColor } from '../../../cc/lenient/values.ts';
import * as copra from '../../../index.ts';
import { accessors, bind, bindEach, lacking, needless, remembered } from '../bridge/definition.ts';
import { align } from '../cc/labels.ts';
import { Node } from '../cc/node.ts';
import { Ref } from '../cc/ref.ts';
import { textureIn } from '../cc/textures.ts';
import { RadioButton, RadioButtonGroup } from './radio-buttons.ts';
import { richTextClasses } from './rich-text.ts';
import { Widget } from './widget.ts';

const { HBox, VBox, RelativeBox } = ccui;
const LAYOUT_TYPES = ['absolute', 'vertical', 'horizontal', 'relative'];

type Listener = (sender: copra.Node, type: number) => unknown;
type Sliced = ccui.Scale9Sprite;

function createSliced(
  first?: string | copra.RectLike,
  ...rest: (string | copra.RectLike)[]
): Sliced | undefined {
  if (!first) return make(ccui.Scale9Sprite);
  // The insets come before the file, or after the file and its rectangle.
  const [file, area, capInsets] = isObject(first) ? [rest[0], null, first] : [first, ...rest];
  const texture = textureIn(file as string);
  if (!texture) return undefined;
  const sprite = make(ccui.Scale9Sprite);
  const noInsets = copra.Rect.ZERO;
  sprite.initWithFile(texture, area as copra.RectLike, (capInsets as copra.RectLike) ?? noInsets);
  return sprite;
}

const Layout = bind(ccui.Layout, Widget, {
  untyped: `setClippingType getClippingType setLoopFocus isLoopFocus setPassFocusToChild
    isPassFocusToChild`,
  methods: {
    getLayoutType() {
      return LAYOUT_TYPES.indexOf(this.getLayoutType());
    },
  },
});

const ScrollView = bind(ccui.ScrollView, Layout, {
  untyped: `setScrollBarWidth getScrollBarWidth setScrollBarAutoHideTime getScrollBarAutoHideTime
    setScrollBarPositionFromCorner setScrollBarPositionFromCornerForVertical
    setScrollBarPositionFromCornerForHorizontal getScrollBarPositionFromCornerForVertical
    getScrollBarPositionFromCornerForHorizontal setTouchTotalTimeThreshold
    getTouchTotalTimeThreshold getScrolledPercentVertical getScrolledPercentHorizontal isScrolling
    isAutoScrolling`,
  methods: {
    getDirection() {
      return DIRECTIONS.indexOf(this.getDirection());
    },
    stopScroll() {
      this.stopAutoScroll();
    },
    stopOverallScroll() {
      this.stopAutoScroll();
    },
  },
});

type Padding = Partial<Record<'left' | 'top' | 'right' | 'bottom', number>>;

const paddings = new WeakMap<object, Padding>();

function pad(list: object, changes: Padding): void {
  paddings.set(list, { ...paddings.get(list), ...changes });
  copra.ListView.prototype.setPadding.call(list, paddings.get(list)!);
}

function padding<Side extends Capitalize<keyof Padding>>(side: Side) {
  const key = side.toLowerCase() as keyof Padding;
  return accessors(
    `${side}Padding` as const,
    (list: object) => paddings.get(list)?.[key] ?? 0,
    (list, points: number) => pad(list, { [key]: points }),
  );
}

const ListView = bind(ccui.ListView, ScrollView, {
  untyped:
    'addEventListenerListView setMagneticAllowedOutOfBoundary getMagneticAllowedOutOfBoundary',
  methods: {
    setPadding(left: number, top: number, right: number, bottom: number) {
      pad(this, { left, top, right, bottom });
    },
    ...{ ...padding('Left'), ...padding('Top'), ...padding('Right'), ...padding('Bottom') },
    ...remembered({ ScrollDuration: 1 }),
    addScrollViewEventListener(listener: Listener) {
      this.addEventListenerScrollView(listener);
    },
  },
});

const LayoutParameter = bind(ccui.LayoutParameter, Ref, {
  methods: {
    getMargin() {
      const { left, top, right, bottom } = this.getMargin();
      return { left, top, right, bottom };
    },
  },
});

const CheckBox = bind(ccui.CheckBox, Widget, {
  untyped: 'setSelectedState getSelectedState addEventListenerCheckBox setZoomScale getZoomScale',
});

/** @internal */
export const widgetClasses = {
  ...{ Widget, Layout, ScrollView, ListView, LayoutParameter, CheckBox, ...richTextClasses },
  ...bindEach({ HBox, VBox, RelativeBox }, Layout),
  LinearLayoutParameter: bind(ccui.LinearLayoutParameter, LayoutParameter),
  RelativeLayoutParameter: bind(ccui.RelativeLayoutParameter, LayoutParameter),
  ImageView: bind(ccui.ImageView, Widget, {
    methods: {
      setBlendFunc(blend: copra.BlendFunc) {
        this.getVirtualRenderer().setBlendFunc(blend);
      },
    },
  }),
  TextBMFont: bind(ccui.TextBMFont, Widget),
  TextAtlas: bind(ccui.TextAtlas, Widget),
  TextField: bind(ccui.TextField, Widget, {
    untyped:
      'setText getStringValue addEventListenerTextField setPasswordStyleText getPasswordStyleText',
    methods: needless('setCursorEnabled', 'setCursorChar'),
  }),
  Button: bind(ccui.Button, Widget, {
    untyped: `setCapInsetsNormalRenderer setCapInsetsPressedRenderer setCapInsetsDisabledRenderer
      getCapInsetsNormalRenderer getCapInsetsPressedRenderer getCapInsetsDisabledRenderer
      getRendererNormal getRendererClicked getRendererDisabled`,
    methods: {
      getTitleLabel() {
        return this.getTitleRenderer();
      },
      setTitleAlignment(across: number, down?: number) {
        align(this.getTitleRenderer(), across, down);
      },
      ...lacking('setTitleLabel'),
    },
  }),
  RadioButton: bind(RadioButton, CheckBox),
  RadioButtonGroup: bind(RadioButtonGroup, Widget),
  Slider: bind(ccui.Slider, Widget, {
    untyped: `addEventListenerSlider setCapInsetsBarRenderer setCapInsetProgressBarRenderer
      setZoomScale getZoomScale`,
  }),
  LoadingBar: bind(ccui.LoadingBar, Widget, {
    statics: {
      // The kind of texture comes between the two, if it is given.
      create(picture?: string, ...numbers: number[]) {
        const bar = make(ccui.LoadingBar, null, numbers.at(-1) ?? (picture ? 0 : 100));
        bar.loadTexture(picture, numbers.length > 1 ? numbers[0] : 0);
        return bar;
      },
    },
  }),
  Text: bind(ccui.Text, Widget, {
    untyped: 'setText getStringValue',
    methods: {
      getLetter(index: number) {
        return copra.Label.prototype.getLetter.call(this.getVirtualRenderer(), index);
      },
      enableOutline(color: copra.Rgba, size = 1) {
        copra.Label.prototype.enableOutline.call(
          this.getVirtualRenderer(),
          toColor(color, 'enableOutline'),
          size,
        );
      },
    },
  }),
  PageView: bind(ccui.PageView, ListView, {
    untyped: `addEventListenerPageView getCurPageIndex setCurPageIndex getPages getPage
      setCustomScrollThreshold getCustomScrollThreshold setUsingCustomScrollThreshold
      isUsingCustomScrollThreshold setIndicatorPosition getIndicatorPosition
      setIndicatorPositionAsAnchorPoint setIndicatorSpaceBetweenIndexNodes
      setIndicatorIndexNodesScale setIndicatorIndexNodesTexture`,
    methods: {
      ...needless('setAutoScrollStopEpsilon'),
      ...remembered({ IndicatorIndexNodesOpacity: 76, IndicatorSelectedIndexOpacity: 255 }),
    },
  }),
  Scale9Sprite: bind(ccui.Scale9Sprite, Node, {
    statics: {
      create: createSliced,
      createWithSpriteFrameName(name: string, capInsets?: copra.RectLike) {
        const frame = frameNamed(name);
        return frame && make(ccui.Scale9Sprite, frame, capInsets);
      },
    },
  }),
  EditBox: bind(EditBox, Widget, {
    untyped: `setText getText setFontColor getFontColor setPlaceholderFontColor setPlaceholderFont
      setPlaceholderFontName setPlaceholderFontSize`,
    statics: {
      create(size: copra.SizeLike, background: Sliced | string, source?: unknown) {
        if (typeof background !== 'string') return make(EditBox, size, background);
        const frame = source === 1 ? frameNamed(background) : textureIn(background);
        return make(EditBox, size, make(ccui.Scale9Sprite, frame));
      },
    },
    methods: {
      registerScriptEditBoxHandler(handler: (event: string, box: EditBox) => unknown) {
        this.setDelegate({
          editBoxEditingDidBegin: (box) => handler('began', box),
          editBoxTextChanged: (box) => handler('changed', box),
          // However the editing ends, Cocos sends both.
          editBoxEditingDidEnd: (box) => (handler('ended', box), handler('return', box)),
        });
      },
      openKeyboard() {
        this.requestFocus();
      },
      unregisterScriptEditBoxHandler() {
        this.setDelegate(null);
      },
      setTextHorizontalAlignment: ccui.TextField.prototype.setTextHorizontalAlignment,
    },
  }),
  Helper: bind(Object.create(null) as Record<never, never>, null, {
    statics: {
      ...ccui.helper,
      getSubStringOfUTF8String: (text: string, start: number, length: number) =>
        Array.from(text)
          .slice(start, start + length)
          .join(''),
    },
  }),
};
