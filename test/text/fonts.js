import { BitmapFont, parseBitmapFont, Texture2D } from 'copra';

export const bytesOf = (text) => new TextEncoder().encode(text);

/** A font of 20 pixels: A and V are kerned, and B is on a second page. */
export const FONT_TEXT = `info face="Test Face" size=-20 charset=""
common lineHeight=24 base=18 scaleW=64 scaleH=32 pages=2 packed=0
page id=0 file="first page.png"
page id=1 file="second.png"
chars count=1
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=5 page=0 chnl=15 letter="space"
char id=65 x=2 y=3 width=10 height=14 xoffset=-1 yoffset=4 xadvance=11 page=0 chnl=15 letter="""
char id=66 x=4 y=5 width=8 height=14 xoffset=1 yoffset=4 xadvance=10 page=1 chnl=15 letter="="
char id=86 x=20 y=3 width=10 height=14 xoffset=0 yoffset=4 xadvance=12 page=0 chnl=15
char id=128512 x=40 y=3 width=16 height=16 xoffset=0 yoffset=2 xadvance=17 page=0 chnl=15
kernings count=2
kerning first=65 second=86 amount=-3
kerning first=86 second=65 amount=-2`;

export async function bitmapFont(text = FONT_TEXT, pages) {
  const data = await parseBitmapFont(bytesOf(text));
  return new BitmapFont(
    data,
    pages ?? data.pages.map(() => new Texture2D({ width: 64, height: 32 })),
  );
}

/** A drawn quad as `[left, bottom, right, top]`. */
export const boxOf = ({ points }) => [points[0].x, points[0].y, points[2].x, points[2].y];

/** Adds a label with its bottom left at a point. */
export function place(scene, label, x = 0, y = 0) {
  label.setAnchorPoint(0, 0);
  label.setPosition(x, y);
  scene.addChild(label);
  return label;
}

/** The text of each line, found by where its carets stand. */
export function linesOf(label) {
  const lines = new Map();
  const text = label.getString();
  for (let i = 0; i < text.length; i++) {
    const { y } = label.getCaretRect(i);
    lines.set(y, (lines.get(y) ?? '') + text[i]);
  }
  return [...lines.values()];
}
