import { storeNameOf } from '../../../cc/assets/files.ts';
import { familyOf } from '../../../cc/assets/fonts.ts';
import { type TextureLike, textureOf } from '../../../cc/assets/texture-cache.ts';
import { make } from '../../../cc/base/class.ts';
import { toAmount, toChoice, toColor } from '../../../cc/lenient/values.ts';
import { warnOnce } from '../../../cc/lenient/warn.ts';
import { nodeClass } from '../../../cc/nodes/node.ts';
import { LabelAtlas, LabelBMFont } from '../../../cc/text/label-bitmap.ts';
import { H_ALIGNMENTS, LabelTTF, V_ALIGNMENTS } from '../../../cc/text/label-ttf.ts';
import * as copra from '../../../index.ts';
import { bind, needless } from '../bridge/definition.ts';
import { toFractions } from './colors.ts';
import { Node } from './node.ts';

const label = copra.Label.prototype;
const OVERFLOWS = Object.values(copra.Label.Overflow);
const EFFECTS = [
  ...(['all', 'outline', 'shadow', 'glow', 'italic', 'bold', 'underline'] as const),
  ...(['strikethrough', 'all'] as const),
];
const DEFAULT_SIZE = 12;

type Box = [dimensions?: copra.SizeLike, hAlignment?: number, vAlignment?: number];
type Grid = [itemWidth: number, itemHeight: number, firstCharacter: number];

class TextLabel extends nodeClass<Omit<copra.Label, keyof copra.Node>>(copra.Label) {}

const configs = new WeakMap<object, copra.TTFConfig>();

/** The font in a file of the game's, or else the system's of that name. */
function fontIn(name: string): copra.FontSource {
  return copra.assets.find('web font', storeNameOf(name)) ?? familyOf(name || 'Arial');
}

export function align(text: object, across?: number, down?: number): void {
  label.setAlignment.call(
    text,
    across === undefined ? label.getHorizontalAlignment.call(text) : toChoice(across, H_ALIGNMENTS),
    down === undefined ? label.getVerticalAlignment.call(text) : toChoice(down, V_ALIGNMENTS),
  );
}

function labelIn(font: copra.FontSource, text: string, fontSize?: number, ...box: Box): TextLabel {
  const [dimensions, ...alignment] = box;
  const made = make(TextLabel);
  made.setStyle({ font, fontSize });
  if (dimensions) {
    made.setDimensions(toAmount(dimensions.width, 'Label'), toAmount(dimensions.height, 'Label'));
  }
  align(made, ...alignment);
  made.setString(text);
  return made;
}

function createWithSystemFont(
  text: string,
  font: string,
  fontSize: number,
  ...box: Box
): TextLabel {
  return labelIn(fontIn(font), text, toAmount(fontSize, 'Label') || DEFAULT_SIZE, ...box);
}

function setTTFConfig(text: object, config: copra.TTFConfig): void {
  configs.set(text, config);
  label.setTTFConfig.call(text, { ...config, fontFilePath: fontIn(config.fontFilePath) as string });
}

function charMapOf(picture: TextureLike, ...grid: Grid | []): copra.FontSource {
  if (grid.length === 0) return storeNameOf(picture as string);
  return copra.BitmapFont.fromCharMap(textureOf(picture).getNative()!, ...grid);
}

const Label = bind(TextLabel, Node, {
  statics: {
    create: (text?: string, font = '', fontSize = DEFAULT_SIZE, ...box: Box) =>
      createWithSystemFont(text ?? '', font, fontSize, ...box),
    createWithSystemFont,
    createWithTTF(first: string | copra.TTFConfig, second: string, ...rest: [number, ...Box]) {
      if (typeof first !== 'object') return createWithSystemFont(`${first}`, second, ...rest);
      const [across, maxLineWidth = 0] = rest as number[];
      const made = createWithSystemFont(second, '', DEFAULT_SIZE, undefined, across);
      setTTFConfig(made, first);
      made.setMaxLineWidth(maxLineWidth);
      return made;
    },
    createWithBMFont(file: string, text: string, across?: number, maxLineWidth?: number) {
      const font = copra.assets.find('bitmap font', storeNameOf(file));
      if (!font) return warnOnce(`There is no bitmap font ${file}.`);
      const made = labelIn(font, text, undefined, undefined, across);
      made.setMaxLineWidth(maxLineWidth ?? 0);
      return made;
    },
    createWithCharMap: (picture: TextureLike, ...grid: Grid | []) =>
      labelIn(charMapOf(picture, ...grid), ''),
  },
  // These serve the older kinds of label too, which are copra's labels under other methods.
  methods: {
    setAlignment(across: number, down?: number) {
      align(this, across, down);
    },
    setHorizontalAlignment(across: number) {
      align(this, across);
    },
    setVerticalAlignment(down: number) {
      align(this, undefined, down);
    },
    getHorizontalAlignment() {
      return H_ALIGNMENTS.indexOf(label.getHorizontalAlignment.call(this));
    },
    getTextAlignment() {
      return H_ALIGNMENTS.indexOf(label.getHorizontalAlignment.call(this));
    },
    getVerticalAlignment() {
      return V_ALIGNMENTS.indexOf(label.getVerticalAlignment.call(this));
    },
    setOverflow(overflow: number) {
      this.setOverflow(toChoice(overflow, OVERFLOWS));
    },
    getOverflow() {
      return OVERFLOWS.indexOf(this.getOverflow());
    },
    enableOutline(color: copra.Rgba, size = -1) {
      if (size > 0) this.enableOutline(toColor(color, 'enableOutline'), size);
      else if (this.getStyle().outline) this.enableOutline(color, this.getStyle().outline!.size);
    },
    getOutlineSize() {
      return this.getStyle().outline?.size ?? 0;
    },
    getEffectColor() {
      return toFractions(this.getStyle().outline?.color ?? copra.Color4B.BLACK);
    },
    disableEffect(effect?: number) {
      this.disableEffect(toChoice(effect, EFFECTS));
    },
    setSystemFontName(font: string) {
      this.setStyle({ font: fontIn(font) });
    },
    setTTFConfig(config: copra.TTFConfig) {
      setTTFConfig(this, config);
      return true;
    },
    getTTFConfig() {
      const fontFilePath = this.getSystemFontName();
      return { fontFilePath, ...configs.get(this), fontSize: this.getFontSize() };
    },
    setBMFontFilePath(file: string) {
      this.setBMFontFilePath(storeNameOf(file));
      return true;
    },
    setCharMap(picture: TextureLike, ...grid: Grid | []) {
      this.setBMFontFilePath(charMapOf(picture, ...grid));
      return true;
    },
    ...needless('updateContent', 'setClipMarginEnabled', 'requestSystemFontRefresh'),
  },
});

/** @internal */
export const labelClasses = {
  Label,
  LabelTTF: bind(LabelTTF, Label, {
    methods: {
      setFlippedX(isFlipped: boolean) {
        this.setScaleX(Math.abs(this.getScaleX()) * (isFlipped ? -1 : 1));
      },
      setFlippedY(isFlipped: boolean) {
        this.setScaleY(Math.abs(this.getScaleY()) * (isFlipped ? -1 : 1));
      },
      setFontName(font: string) {
        label.setStyle.call(this, { font: fontIn(font) });
      },
    },
  }),
  LabelBMFont: bind(LabelBMFont, Label),
  LabelAtlas: bind(LabelAtlas, Label, {
    statics: {
      create: (text?: string, picture?: string, width?: number, height?: number, first = 32) =>
        make(LabelAtlas, text, picture, width, height, String.fromCharCode(first)),
      _create: (text: string, picture: string, width?: number, height?: number, first = 32) =>
        make(LabelAtlas, text, picture, width, height, String.fromCharCode(first)),
    },
  }),
};
