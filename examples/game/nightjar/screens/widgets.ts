/** The engine's widgets in the game's colours. */
import { Button, type Color3B, type Node, Text, type Theme, VBox, Vec2, type Widget } from 'copra';
import { FONT, MIDDLE, PALETTE } from '../look.ts';
import { playEffect } from '../sound.ts';

const THEME: Partial<Theme> = {
  font: FONT,
  fontSize: 36,
  height: 96,
  radius: 20,
  text: PALETTE.ice,
  muted: PALETTE.haze,
  accent: PALETTE.teal,
  onAccent: PALETTE.night,
  surface: PALETTE.dusk,
  focus: PALETTE.gold,
};

export const WIDGET_WIDTH = 440;

export function themed<T extends Widget>(widget: T): T {
  widget.setTheme(THEME);
  return widget;
}

export function text(words: string, size: number, color: Color3B = PALETTE.ice): Text {
  const widget = new Text(words, FONT, size);
  widget.setTextColor(color);
  widget.setTextHorizontalAlignment('center');
  return widget;
}

export function button(title: string, onClick: () => void): Button {
  const widget = Button.createWithTitle(title, () => {
    playEffect(widget, 'click');
    onClick();
  });
  widget.setName(title);
  widget.setTheme({ ...THEME, accent: PALETTE.dusk, onAccent: PALETTE.ice });
  widget.setContentSize(WIDGET_WIDTH, 96);
  return widget;
}

/** The one that a screen is for: it stands out, and has the focus. */
export function mainButton(title: string, onClick: () => void): Button {
  const widget = themed(button(title, onClick));
  widget.requestFocus();
  return widget;
}

/** @param y The height of its middle, in the field. */
export function column(y: number, spacing: number, ...children: Node[]): VBox {
  const box = new VBox();
  box.setAlignment('center');
  box.setSpacing(spacing);
  box.setAnchorPoint(Vec2.ANCHOR_MIDDLE);
  box.setPosition(MIDDLE, y);
  for (const child of children) box.addChild(child);
  return box;
}
