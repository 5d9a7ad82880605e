/** A Tiled map as its files state it: pixels, y down, and paths relative to the map. */
import type { Rgba } from '../../math/color.ts';
import type { RectLike } from '../../math/rect.ts';
import type { Point } from '../../math/vec2.ts';

export type TMXValue = string | number | boolean | TMXProperties | readonly TMXValue[];

/**
 * Custom properties, typed as in Tiled. It has no prototype, so any name is just a name.
 *
 * A class is a record, an object reference an id, a colour `#aarrggbb`, and a file a path from the
 * map. An object inherits those of its template and its tile. The defaults of custom classes are in
 * Tiled's project file, which is not read.
 */
export interface TMXProperties {
  readonly [name: string]: TMXValue | undefined;
}

export type TMXOrientation = 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal';
export type TMXShapeKind = 'rect' | 'ellipse' | 'capsule' | 'polygon' | 'polyline' | 'point';

export interface ImageReference {
  /** A path, or the bytes of an image that the file embeds. */
  readonly source: string | Uint8Array;
  /** The 0xRRGGBB colour that stands for transparent. */
  readonly colorKey: number | undefined;
}

export interface TMXText {
  readonly text: string;
  readonly fontFamily: string;
  readonly fontSize: number;
  readonly color: Rgba;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly strikethrough: boolean;
  readonly wrap: boolean;
  readonly horizontalAlignment: 'left' | 'center' | 'right' | 'justify';
  readonly verticalAlignment: 'top' | 'center' | 'bottom';
}

export interface ObjectData extends RectLike {
  readonly id: number;
  readonly name: string;
  readonly type: string;
  readonly shape: TMXShapeKind;
  /** Degrees clockwise about x, y. */
  readonly rotation: number;
  readonly visible: boolean;
  readonly opacity: number;
  /** With its flip bits. 0 unless the object shows a tile. */
  readonly gid: number;
  /** Of a polygon or polyline, from x, y. */
  readonly points: readonly Point[];
  readonly text: TMXText | null;
  readonly properties: TMXProperties;
}

export interface TileData {
  readonly type: string;
  readonly properties: TMXProperties;
  /** In a collection of images. */
  readonly image: ImageReference | null;
  /** The part of `image` to show. With no size, all of it. */
  readonly rect: RectLike;
  readonly animation: readonly { readonly id: number; readonly milliseconds: number }[];
  readonly collision: readonly ObjectData[];
}

export interface TMXTilesetInfo {
  readonly firstGid: number;
  readonly name: string;
  /** Its file, or '' if the map holds it. */
  readonly source: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly margin: number;
  readonly spacing: number;
  readonly offset: Point;
  /** Null for a collection of images. */
  readonly image: ImageReference | null;
  /** Which point of a tile object its x, y is, such as `bottomleft`; or `unspecified`. */
  readonly objectAlignment: string;
  /** Tiles are drawn at the size of the map's cells, not at their own. */
  readonly fitsGrid: boolean;
  readonly keepsAspect: boolean;
  /** The cell in which collision shapes are drawn, if that is isometric. */
  readonly isometricGrid: { readonly width: number; readonly height: number } | null;
  /** By local id. Only tiles with something to say are listed. */
  readonly tiles: ReadonlyMap<number, TileData>;
  readonly properties: TMXProperties;
}

export interface LayerBase {
  readonly name: string;
  readonly type: string;
  readonly visible: boolean;
  readonly opacity: number;
  readonly tint: Rgba | null;
  readonly blendMode: string;
  readonly offset: Point;
  readonly parallax: Point;
  readonly properties: TMXProperties;
}

/** A rectangle of cells. On an infinite map it may start below zero. */
export interface Cells extends RectLike {
  /** Row by row, with flip bits. */
  readonly gids: Uint32Array;
}

export interface TileLayerData extends LayerBase, Cells {
  readonly kind: 'tiles';
}

export interface ObjectGroupData extends LayerBase {
  readonly kind: 'objects';
  readonly sortsByY: boolean;
  readonly objects: readonly ObjectData[];
}

export interface ImageLayerData extends LayerBase {
  readonly kind: 'image';
  readonly image: ImageReference | null;
  readonly repeatsX: boolean;
  readonly repeatsY: boolean;
}

export interface GroupData extends LayerBase {
  readonly kind: 'group';
  readonly children: readonly LayerData[];
}

export type LayerData = TileLayerData | ObjectGroupData | ImageLayerData | GroupData;

export interface TileMapData {
  readonly orientation: TMXOrientation;
  readonly renderOrder: string;
  /** In cells. */
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly infinite: boolean;
  readonly staggerAxis: 'x' | 'y';
  readonly staggerIndex: 'odd' | 'even';
  readonly hexSideLength: number;
  readonly parallaxOrigin: Point;
  readonly backgroundColor: Rgba | null;
  readonly properties: TMXProperties;
  readonly tilesets: readonly TMXTilesetInfo[];
  /** Every kind of layer, back to front, in its groups. */
  readonly children: readonly LayerData[];
  /** The layers of each kind, with groups flattened. */
  readonly layers: readonly TileLayerData[];
  readonly objectGroups: readonly ObjectGroupData[];
  readonly imageLayers: readonly ImageLayerData[];
}
