import type { Matrix } from '../math/matrix.ts';
import type { DrawList } from './draw-list.ts';
import {
  FLIP_X,
  FLIP_Y,
  GROUP_MASK,
  GROUP_SHIFT,
  GROUP_SIZE,
  RECORD_LOOK,
  RECORD_SIZE,
  SNAPPED,
  SPACE_SIZE,
} from './quad-layout.ts';

/** Fills the flat part of `out` with what the vertex shader makes of a record, flips included. */
export function worldMatrixAt(out: Matrix, { quads, grid }: DrawList, slot: number): Matrix {
  const { floats, positions, spaces, groups, words, parents } = quads!;
  const at = slot * RECORD_SIZE;
  const look = words[at + RECORD_LOOK];
  const space = parents[slot] * SPACE_SIZE;
  const group = ((look & GROUP_MASK) >> GROUP_SHIFT) * GROUP_SIZE;
  const x = positions[slot * 2] - spaces[space + 6] + floats[at + 4];
  const y = positions[slot * 2 + 1] - spaces[space + 7] + floats[at + 5];
  for (let axis = 0; axis < 2; axis++) {
    const groupX = groups[group + axis];
    const groupY = groups[group + 2 + axis];
    const fromX = groupX * spaces[space] + groupY * spaces[space + 1];
    const fromY = groupX * spaces[space + 2] + groupY * spaces[space + 3];
    const pivot = groupX * spaces[space + 4] + groupY * spaces[space + 5];
    const across = fromX * floats[at] + fromY * floats[at + 1];
    const up = fromX * floats[at + 2] + fromY * floats[at + 3];
    const origin = fromX * x + fromY * y + pivot + groups[group + 4 + axis];
    out[axis] = look & FLIP_X ? -across : across;
    out[4 + axis] = look & FLIP_Y ? -up : up;
    out[12 + axis] = origin + (look & FLIP_X ? across : 0) + (look & FLIP_Y ? up : 0);
  }
  if (grid.snapsAll || look & SNAPPED) grid.snap(out);
  return out;
}
