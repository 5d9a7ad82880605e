import { A, B, C, D, OFFSET_X, OFFSET_Y, rowStart, type Table } from '../table.ts';

/** A placement is six numbers: a, b, c, d, x and y. */
export function identityPlacement(): Float64Array {
  return Float64Array.of(1, 0, 0, 1, 0, 0);
}

/** Writes `outer` × `inner` to `out`, each from its index. `out` may be `inner`, but not `outer`. */
export function compose(
  out: Float64Array,
  at: number,
  outer: Float64Array,
  outerAt: number,
  inner: Float64Array,
): Float64Array {
  const outerA = outer[outerAt];
  const outerB = outer[outerAt + 1];
  const outerC = outer[outerAt + 2];
  const outerD = outer[outerAt + 3];
  const { 0: a, 1: b, 2: c, 3: d, 4: x, 5: y } = inner;
  out[at] = outerA * a + outerC * b;
  out[at + 1] = outerB * a + outerD * b;
  out[at + 2] = outerA * c + outerC * d;
  out[at + 3] = outerB * c + outerD * d;
  out[at + 4] = outerA * x + outerC * y + outer[outerAt + 4];
  out[at + 5] = outerB * x + outerD * y + outer[outerAt + 5];
  return out;
}

/** The same for a row that has only moved, where both placements are in one array. */
export function translate(
  placements: Float64Array,
  at: number,
  outer: number,
  { numbers, positions }: Table,
  slot: number,
): void {
  const x = positions[slot * 2] + numbers[rowStart(slot) + OFFSET_X];
  const y = positions[slot * 2 + 1] + numbers[rowStart(slot) + OFFSET_Y];
  placements[at + 4] = placements[outer] * x + placements[outer + 2] * y + placements[outer + 4];
  placements[at + 5] =
    placements[outer + 1] * x + placements[outer + 3] * y + placements[outer + 5];
}

const local = /* @__PURE__ */ identityPlacement();

/** From a row's space to its parent's. The result is reused. */
export function localOf({ numbers, positions }: Table, slot: number): Float64Array {
  const at = rowStart(slot);
  local[0] = numbers[at + A];
  local[1] = numbers[at + B];
  local[2] = numbers[at + C];
  local[3] = numbers[at + D];
  local[4] = positions[slot * 2] + numbers[at + OFFSET_X];
  local[5] = positions[slot * 2 + 1] + numbers[at + OFFSET_Y];
  return local;
}
