import type { Rgba } from '../../math/color.ts';
import { Rect } from '../../math/rect.ts';
import type { Size } from '../../math/size.ts';
import { Node } from '../../scene/node.ts';
import * as internal from '../../support/internal.ts';
import type { FontSource } from '../../text/font-source.ts';
import { NO_GLYPH } from '../../text/font.ts';
import { Label, typesetterOf } from '../../text/label.ts';
import type { Layout } from '../../text/layout.ts';
import type { Paragraph } from '../../text/paragraph.ts';
import type { TextSpan } from '../../text/style.ts';
import { cascading } from '../parts/control.ts';
import type { Theme } from '../theme.ts';
import type { RichPart, RichShadow, RichStyle } from './elements.ts';
import { InlineFont, OBJECT_MARK } from './inline-font.ts';
import { InlineNodes } from './inline-nodes.ts';
import { Link } from './link.ts';
import { overlay } from './markup.ts';

/** Ems from the baseline up to the middle of the letters, where the middle of a node goes. */
const MIDDLE = 0.34;

export interface FlowSettings {
  readonly theme: Theme;
  readonly paragraph: Partial<Paragraph>;
  readonly linkStyle: RichStyle;
}

/** A part as it is laid out. */
interface Run {
  readonly part: RichPart;
  readonly span: TextSpan;
  /** Which label paints it, or -1 for a node. */
  readonly layer: number;
  /** The link that it is part of, or -1. */
  readonly link: number;
  /** Its first cell, and the one after its last. */
  from: number;
  to: number;
}

/**
 * Lays rich text out as the spans of a label, with a blank letter for each node. A label has one
 * shadow, so each further shadow gets a label that is laid out alike and paints only its own letters.
 */
export class Flow {
  readonly root = cascading(new Node());
  readonly nodes: InlineNodes;
  readonly #open: (url: string) => void;
  readonly #labels: Label[] = [];
  readonly #links: Link[] = [];
  #runs: Run[] = [];
  /** The cells that are letters, spaces or nodes, in order. */
  #letters: number[] = [];

  constructor(onResize: () => void, open: (url: string) => void) {
    this.nodes = new InlineNodes(this.root, onResize);
    this.#open = open;
  }

  get letterCount(): number {
    return this.#letters.length;
  }

  /** Call `reveal` afterwards. @returns The size of the whole. */
  layOut(parts: readonly RichPart[], settings: FlowSettings): Size {
    const shadows = this.#cutRuns(parts, settings);
    const spans = this.#runs.map(({ span }) => span);
    for (const label of this.#labels.splice(shadows.length)) label.removeFromParent();
    shadows.forEach((shadow, layer) => this.#write(layer, spans, shadow, settings));
    const label = this.#labels.at(-1)!;
    const boxes = this.#locate(typesetterOf(label).layout);
    this.#coverLinks(boxes, settings.theme);
    return label.getContentSize();
  }

  /** Shows only so many letters, from the start. */
  reveal(count: number): void {
    const end = this.#letters[count] ?? Infinity;
    this.#labels.forEach((label, layer) => {
      const skipped = new Set<number>();
      for (const run of this.#runs) {
        if (run.layer < 0) continue;
        const first = run.layer === layer ? Math.max(run.from, end) : run.from;
        for (let cell = first; cell < run.to; cell++) skipped.add(cell);
      }
      typesetterOf(label).skip(skipped.size > 0 ? skipped : null);
    });
    this.#runs.forEach(({ part, link, from }, i) => {
      if (part.node) this.nodes.reveal(part.node, from < end);
      if (link >= 0 && link !== this.#runs[i - 1]?.link) this.#links[link].setVisible(from < end);
    });
  }

  /** @returns The shadow of each layer. There is at least one. */
  #cutRuns(parts: readonly RichPart[], { theme, linkStyle }: FlowSettings): (RichShadow | null)[] {
    const layers = new Map<string, number>();
    const shadows: (RichShadow | null)[] = [];
    let links = 0;
    this.#runs = parts.map((part, i) => {
      const { url } = part.style;
      if (url !== undefined && url !== parts[i - 1]?.style.url) links++;
      const link = url === undefined ? -1 : links - 1;
      const {
        shadow: given,
        sizeFactor = 1,
        url: _,
        ...style
      } = link < 0 ? part.style : overlay(linkStyle, part.style);
      const fontSize = (style.fontSize ?? theme.fontSize) * sizeFactor;
      if (part.node)
        return { part, span: this.#spanFor(part.node, fontSize), layer: -1, link, from: 0, to: 0 };
      const shadow = given ? { ...given, blur: given.blur ?? fontSize / 4 } : null;
      const key = JSON.stringify(shadow);
      if (!layers.has(key)) layers.set(key, shadows.push(shadow) - 1);
      return {
        part,
        span: { ...style, fontSize, text: part.text },
        layer: layers.get(key)!,
        link,
        from: 0,
        to: 0,
      };
    });
    return shadows.length > 0 ? shadows : [null];
  }

  #spanFor(node: Node, fontSize: number): TextSpan {
    const [width, height] = this.nodes.roomOf(node);
    const font = new InlineFont(width, height, height / 2 + MIDDLE * fontSize);
    return { text: OBJECT_MARK, font: font as unknown as FontSource, fontSize: font.size };
  }

  #write(
    layer: number,
    spans: TextSpan[],
    shadow: RichShadow | null,
    { theme, paragraph }: FlowSettings,
  ): void {
    const label = (this.#labels[layer] ??= this.#addLabel());
    // Each change of a label lays it out, which costs nothing while it is empty.
    label.setString('');
    label.setStyle({ font: theme.font, fontSize: theme.fontSize, color: theme.text });
    typesetterOf(label).format('RichText', paragraph);
    if (shadow) label.enableShadow(shadow.color, shadow.offset, shadow.blur);
    else if (typesetterOf(label).shadow) label.disableEffect('shadow');
    // Shadows lie under the plain words beside them.
    label.setLocalZOrder(shadow ? -1 : 0);
    label.setSpans(spans);
  }

  #addLabel(): Label {
    const label = new Label();
    label.setAnchorPoint(0, 0);
    this.root.addChild(label);
    return label;
  }

  /** Finds each run's cells, and puts the nodes in their places. @returns Each link's stretch of each line. */
  #locate({ cells, lines, lineCount }: Layout): Rect[][] {
    const { items, count } = cells;
    const boxes: Rect[][] = [];
    const places: [Node, [number, number], Rgba | undefined][] = [];
    this.#letters = [];
    let [cell, end, lineIndex] = [0, 0, 0];
    for (const run of this.#runs) {
      end += run.span.text.length;
      const stretches = run.link < 0 ? null : (boxes[run.link] ??= []);
      for (run.from = cell; cell < count && items[cell].start < end; cell++) {
        while (lineIndex + 1 < lineCount && lines[lineIndex].to <= cell) lineIndex++;
        const { left, top, height, baseline, inkEnd } = lines[lineIndex];
        const { glyph, style, x, width } = items[cell];
        if (glyph !== NO_GLYPH) this.#letters.push(cell);
        const { node } = run.part;
        if (node)
          places.push([
            node,
            [left + x, baseline + style.font[internal.ascent] - style.font.lineHeight],
            run.part.style.color,
          ]);
        if (stretches && cell < inkEnd)
          extend(stretches, new Rect(left + x, top - height, width, height));
      }
      run.to = cell;
    }
    // Only now: a node's own code may lay out another label, and so reuse these cells.
    for (const place of places) this.nodes.place(...place);
    return boxes;
  }

  /** A link that leads where it did keeps its widget, and so the focus. */
  #coverLinks(boxes: readonly Rect[][], theme: Theme): void {
    const found: { url: string; text: string }[] = [];
    for (const { link, part } of this.#runs)
      if (link >= 0) (found[link] ??= { url: part.style.url!, text: '' }).text += part.text;
    const links = this.#links;
    const firstChanged = links.findIndex((link, i) => link.url !== found[i]?.url);
    for (const link of firstChanged < 0 ? [] : links.splice(firstChanged)) link.removeFromParent();
    found.forEach(({ url, text }, i) => {
      if (!links[i]) this.root.addChild((links[i] = new Link(url, this.#open)), -2);
      links[i].cover(text, boxes[i], theme);
    });
  }
}

function extend(stretches: Rect[], box: Rect): void {
  const last = stretches.at(-1);
  if (last && Math.abs(last.y - box.y) < 1e-6)
    stretches[stretches.length - 1] = last.unionWithRect(box);
  else stretches.push(box);
}
