/**
 * Box2D, and the units it works in: metres, and radians anticlockwise. Outside this folder all is
 * points, and degrees clockwise.
 */
import { inflateSync } from 'fflate';
import startBox2D, {
  type b2Rot,
  type b2Vec2,
  type ClassHandle,
} from '../../../vendor/box2d/box2d.mjs';
import { DEFLATED_WASM } from '../../../vendor/box2d/wasm.mjs';
import { decodeBase64 } from '../../formats/bytes.ts';
import { RADIANS } from '../../math/scalar.ts';
import { Vec2 } from '../../math/vec2.ts';

export const b2 = startBox2D({
  wasm: new WebAssembly.Module(inflateSync(decodeBase64(DEFLATED_WASM))),
  pthreadCount: 0,
  sharedMemEnabled: false,
});

/** Points. Box2D's tolerances suit things of a metre, and a power of two converts exactly. */
export const METRE = 32;
/** Multiply degrees by this. */
export const TURN = -RADIANS;

let floats = new Float32Array(0);

/** The heap, as floats. Ask again after any call that may have grown it. */
export function heapFloats(): Float32Array {
  if (floats.length === 0) floats = new Float32Array(b2.HEAPU32.buffer);
  return floats;
}

export function put(vector: b2Vec2, x: number, y: number): b2Vec2 {
  const heap = heapFloats();
  const at = wordOf(vector);
  heap[at] = x / METRE;
  heap[at + 1] = y / METRE;
  return vector;
}

export function putTurn(rotation: b2Rot, degrees: number): b2Rot {
  rotation.c = Math.cos(degrees * TURN);
  rotation.s = Math.sin(degrees * TURN);
  return rotation;
}

function read(vector: b2Vec2, factor: number): Vec2 {
  const heap = heapFloats();
  const at = wordOf(vector);
  return new Vec2(heap[at] * factor, heap[at + 1] * factor);
}

export function inPoints(vector: b2Vec2): Vec2 {
  return read(vector, METRE);
}

export function direction(vector: b2Vec2): Vec2 {
  return read(vector, 1);
}

/** Every struct that Box2D returns is a copy on its heap, which this frees after use. */
export function consume<T extends ClassHandle, Result>(struct: T, use: (it: T) => Result): Result {
  try {
    return use(struct);
  } finally {
    struct.delete();
  }
}

/** A struct's index in `HEAPU32`, for fields that the bindings hide or make slow. */
export function wordOf(struct: ClassHandle): number {
  return (struct as unknown as { $$: { ptr: number } }).$$.ptr >>> 2;
}

export function bytesInUse(): number {
  return b2.GetMemoryStats().uordblks;
}

/** Arguments for the next call. */
export const first = new b2.b2Vec2();
export const second = new b2.b2Vec2();
export const turn = new b2.b2Rot();

// Filter bits above a game's 32, by which a query finds a shape whatever its masks.
export const FINDABLE = 2 ** 32;
export const SEARCHING = 2 ** 33;
