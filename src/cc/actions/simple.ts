/** The actions that are made of numbers and points. */
import * as copra from '../../index.ts';
import { toAmount, toNumber, toOptionalNumber, toPoint } from '../lenient/values.ts';
import { instant, timed, withHelpers } from './define.ts';

const CALL = 'An action';
const number = (value: unknown): number => toNumber(value, CALL);
const point = (x: unknown, y?: unknown): copra.Point => toPoint(x, y, CALL);
const nothing = (): unknown[] => [];

const vector = (x: number | copra.Point, y?: number): unknown[] => [point(x, y)];
const pair = (x: number, y?: number): unknown[] => [number(x), number(y ?? x)];
const turn = (x: number, y?: number): unknown[] => (y === undefined ? [number(x)] : pair(x, y));
const tint = (r: number, g: number, b: number): unknown[] => [r, g, b].map(number);
const flag = (on: boolean): unknown[] => [Boolean(on)];
const through = (points: copra.Point[]): unknown[] => [points.map((each) => point(each))];

function jump(
  ...args: [copra.Point, number, number] | [number, number, number, number]
): unknown[] {
  const [height, jumps] = args.slice(typeof args[0] === 'object' ? 1 : 2);
  return [point(args[0], args[1]), number(height), toAmount(jumps, CALL)];
}

function curve([first, second, end]: copra.Point[]): unknown[] {
  return [{ controlPoint1: point(first), controlPoint2: point(second), endPosition: point(end) }];
}

function spline(points: copra.Point[], tension?: number): unknown[] {
  return [...through(points), toOptionalNumber(tension, CALL, 0)];
}

export const simpleActions = withHelpers({
  MoveBy: timed(copra.MoveBy, vector),
  MoveTo: timed(copra.MoveTo, vector),
  JumpBy: timed(copra.JumpBy, jump),
  JumpTo: timed(copra.JumpTo, jump),
  BezierBy: timed(copra.BezierBy, curve),
  BezierTo: timed(copra.BezierTo, curve),
  CardinalSplineBy: timed(copra.CardinalSplineBy, spline),
  CardinalSplineTo: timed(copra.CardinalSplineTo, spline),
  CatmullRomBy: timed(copra.CatmullRomBy, through),
  CatmullRomTo: timed(copra.CatmullRomTo, through),
  RotateBy: timed(copra.RotateBy, turn),
  RotateTo: timed(copra.RotateTo, turn),
  ScaleBy: timed(copra.ScaleBy, turn),
  ScaleTo: timed(copra.ScaleTo, turn),
  SkewBy: timed(copra.SkewBy, pair),
  SkewTo: timed(copra.SkewTo, pair),
  FadeIn: timed(copra.FadeIn, nothing),
  FadeOut: timed(copra.FadeOut, nothing),
  FadeTo: timed(copra.FadeTo, (opacity: number) => [number(opacity)]),
  TintBy: timed(copra.TintBy, tint),
  TintTo: timed(copra.TintTo, tint),
  Blink: timed(copra.Blink, (times: number) => [Math.round(toAmount(times, CALL))]),
  DelayTime: timed(copra.DelayTime, nothing),
  OrbitCamera: timed(copra.OrbitCamera, (...orbit: number[]) => orbit.map(number)),
  Show: instant(copra.Show, nothing),
  Hide: instant(copra.Hide, nothing),
  ToggleVisibility: instant(copra.ToggleVisibility, nothing),
  RemoveSelf: instant(copra.RemoveSelf, (cleanup: boolean | null = true) => [cleanup ?? true]),
  FlipX: instant(copra.FlipX, flag, 'initWithFlipX'),
  FlipY: instant(copra.FlipY, flag, 'initWithFlipY'),
  Place: instant(copra.Place, vector, 'initWithPosition'),
});
