/**
 * Finishes a translation in the compiled chunk. Lua 5.1 has jumps, and only no way to write one. A
 * marker compiles to two instructions, LOADBOOL and SETGLOBAL: those of a `goto` become CLOSE and JMP,
 * and those of a label do nothing. Each alias gets its own name back.
 */
import { viewOf } from '../../formats/bytes.ts';
import type { Translation } from './source.ts';
import { binaryOf, bytesOf } from './tokens.ts';

const HEADER_BYTES = 12;
// Kinds of constant.
const BOOLEAN = 1;
const NUMBER = 3;
const STRING = 4;
// An instruction has 6 bits of operation, 8 of A, and 18 of Bx.
const SETGLOBAL = 7;
const JMP = 22;
const SETLIST = 34;
const CLOSE = 35;

const jumpBy = (distance: number): number => JMP | ((distance + 0x1_ff_ff) << 14);

/** @param chunk As `string.dump` gives it. It is changed in place. */
export function finish(chunk: Uint8Array, { jumps, aliases }: Translation): void {
  const view = viewOf(chunk);
  let at = HEADER_BYTES;
  const integer = (): number => view.getUint32((at += 4) - 4, true);
  const list = <T>(read: () => T): T[] => Array.from({ length: integer() }, read);

  function string(): string {
    const size = integer();
    const bytes = chunk.subarray(at, at + Math.max(size - 1, 0));
    const text = binaryOf(bytes);
    if (aliases.has(text)) bytes.set(bytesOf(aliases.get(text)!));
    at += size;
    return text;
  }

  function constant(): string {
    const kind = chunk[at++];
    if (kind === STRING) return string();
    at += kind === NUMBER ? 8 : kind === BOOLEAN ? 1 : 0;
    return '';
  }

  function prototype(): void {
    string();
    // Its lines, and its counts of upvalues, parameters and registers.
    at += 12;
    const start = at + 4;
    const code = list(integer);
    const constants = list(constant);
    list(prototype);
    list(integer);
    const locals = list(() => (string(), { from: integer(), to: integer() }));
    list(string);

    const write = (pc: number, instruction: number): void =>
      view.setUint32(start + pc * 4, instruction, true);
    const markers = markersIn(code, constants);
    for (const [marker, pc] of markers) {
      const target = jumps.has(marker) ? markers.get(jumps.get(marker)!)! : null;
      const isKept = ({ from, to }: (typeof locals)[0]): boolean =>
        from <= Math.min(pc, target!) && to > Math.max(pc, target!);
      // Closures keep their own copies of the locals that the jump leaves.
      write(pc, target === null ? jumpBy(0) : CLOSE | (locals.filter(isKept).length << 6));
      write(pc + 1, jumpBy(target === null ? 0 : target - pc - 2));
    }
  }

  prototype();
}

/** By name, where each marker starts. */
function markersIn(code: readonly number[], constants: readonly string[]): Map<string, number> {
  const markers = new Map<string, number>();
  for (let pc = 0; pc < code.length; pc++) {
    const operation = code[pc] & 63;
    const name = operation === SETGLOBAL ? constants[code[pc] >>> 14] : '';
    if (/^__jump_\d+$/.test(name)) markers.set(name, pc - 1);
    // In a very long table, a plain number follows.
    if (operation === SETLIST && ((code[pc] >>> 14) & 511) === 0) pc++;
  }
  return markers;
}
