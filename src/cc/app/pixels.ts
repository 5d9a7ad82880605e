/** Between points and the pixels of the game's files. */
import { type Point, pMult, type Rect, rect, type Size, size } from '../base/geometry.ts';
import { contentScaleFactor } from './director.ts';

const scaleSize = ({ width, height }: Size, by: number): Size => size(width * by, height * by);

const scaleRect = ({ x, y, width, height }: Rect, by: number): Rect =>
  rect(x * by, y * by, width * by, height * by);

export const pointPointsToPixels = (point: Point): Point => pMult(point, contentScaleFactor());
export const pointPixelsToPoints = (point: Point): Point => pMult(point, 1 / contentScaleFactor());
export const sizePointsToPixels = (box: Size): Size => scaleSize(box, contentScaleFactor());
export const sizePixelsToPoints = (box: Size): Size => scaleSize(box, 1 / contentScaleFactor());
export const rectPointsToPixels = (box: Rect): Rect => scaleRect(box, contentScaleFactor());
export const rectPixelsToPoints = (box: Rect): Rect => scaleRect(box, 1 / contentScaleFactor());
