import type { ByteBuffer } from 'flatbuffers';
import { AssetError } from '../../index.ts';

/** What the tables of one file share. */
export interface FlatFile {
  readonly buffer: ByteBuffer;
  /** By their place, since any number of tables may point at one. */
  readonly strings: Map<number, string>;
  /** Entries of lists, and letters, that may still be read. It stops offsets from multiplying them. */
  budget: number;
}

/**
 * A table of a FlatBuffer, whose fields go by their number in the schema. The library follows
 * offsets wherever they lead, so each is checked here.
 */
export class FlatTable {
  readonly #file: FlatFile;
  readonly #buffer: ByteBuffer;
  /** Null for a table that is absent, whose fields all have their defaults. */
  readonly #at: number | null;

  static rootOf(buffer: ByteBuffer): FlatTable {
    const file = { buffer, strings: new Map<number, string>(), budget: buffer.capacity() };
    return new FlatTable(file, buffer.__indirect(0));
  }

  private constructor(file: FlatFile, at: number | null) {
    this.#file = file;
    this.#buffer = file.buffer;
    this.#at = at;
    if (at === null) return;
    const fields = this.#within(at - this.#buffer.readInt32(this.#within(at, 4)), 4);
    this.#within(fields, this.#buffer.readUint16(fields));
  }

  has(field: number): boolean {
    return this.#find(field, 1) > 0;
  }

  int(field: number, fallback = 0): number {
    const at = this.#find(field, 4);
    return at ? this.#buffer.readInt32(at) : fallback;
  }

  float(field: number, fallback = 0): number {
    return this.floats(field, 1)?.[0] ?? fallback;
  }

  byte(field: number, fallback = 0): number {
    return this.bytes(field, 1)?.[0] ?? fallback;
  }

  bool(field: number, fallback = false): boolean {
    return this.byte(field, Number(fallback)) !== 0;
  }

  // Structs

  floats(field: number, count: number): number[] | undefined {
    return this.#struct(field, count, 4, (at) => this.#buffer.readFloat32(at));
  }

  ints(field: number, count: number): number[] | undefined {
    return this.#struct(field, count, 4, (at) => this.#buffer.readInt32(at));
  }

  bytes(field: number, count: number): number[] | undefined {
    return this.#struct(field, count, 1, (at) => this.#buffer.readUint8(at));
  }

  // What an offset leads to

  string(field: number): string {
    const at = this.#find(field, 4);
    return at ? this.#stringAt(at) : '';
  }

  table(field: number): FlatTable {
    const at = this.#find(field, 4);
    return new FlatTable(this.#file, at ? this.#buffer.__indirect(at) : null);
  }

  strings(field: number): string[] {
    return this.#list(field, 4, (at) => this.#stringAt(at));
  }

  tables(field: number): FlatTable[] {
    return this.#list(field, 4, (at) => new FlatTable(this.#file, this.#buffer.__indirect(at)));
  }

  /** A list of structs of two floats. */
  pairs(field: number): number[][] {
    return this.#list(field, 8, (at) => [at, at + 4].map((each) => this.#buffer.readFloat32(each)));
  }

  /** 0 if the field is absent. */
  #find(field: number, length: number): number {
    const offset = this.#at === null ? 0 : this.#buffer.__offset(this.#at, 4 + 2 * field);
    return offset && this.#within(this.#at! + offset, length);
  }

  #struct<T>(
    field: number,
    count: number,
    stride: number,
    read: (at: number) => T,
  ): T[] | undefined {
    const start = this.#find(field, count * stride);
    return start ? readEach(start, count, stride, read) : undefined;
  }

  #list<T>(field: number, stride: number, read: (at: number) => T): T[] {
    const at = this.#find(field, 4);
    return at ? readEach(this.#buffer.__vector(at), this.#lengthAt(at, stride), stride, read) : [];
  }

  #stringAt(at: number): string {
    const { strings } = this.#file;
    const start = this.#buffer.__indirect(at);
    if (!strings.has(start))
      strings.set(start, this.#lengthAt(at, 1) > 0 ? (this.#buffer.__string(at) as string) : '');
    return strings.get(start)!;
  }

  /** Of the list or the string that an offset leads to. */
  #lengthAt(at: number, stride: number): number {
    const start = this.#within(this.#buffer.__indirect(at), 4);
    const length = this.#buffer.readUint32(start);
    this.#within(start + 4, length * stride);
    if ((this.#file.budget -= length * stride) >= 0) return length;
    throw new AssetError('the file is damaged: its lists overlap.', `byte ${at}`);
  }

  #within(at: number, length: number): number {
    if (at >= 0 && at + length <= this.#buffer.capacity()) return at;
    const where = this.#at === null ? '' : `byte ${this.#at}`;
    throw new AssetError('the file is damaged or cut short: an offset leads outside it.', where);
  }
}

function readEach<T>(start: number, count: number, stride: number, read: (at: number) => T): T[] {
  const items: T[] = [];
  for (let i = 0; i < count; i++) items.push(read(start + i * stride));
  return items;
}
