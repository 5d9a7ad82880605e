// The least TrueType file that browsers accept, for an alphabet of strokes.

/** Font units: a step of the grid, half a stroke's width, and the room on each side of a letter. */
const [STEP, RADIUS, SIDE] = [112, 60, 112];
const [EM, ASCENT, DESCENT] = [1024, 900, 250];

/** Big-endian 16-bit words. */
const words = (...values) => Buffer.from(Uint16Array.from(values.flat(2)).buffer).swap16();
const long = (value) => [value >>> 16, value];
const zeros = (count) => Array(count).fill(0);
const padded = (bytes) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3)]);

/** What a binary search of `count` entries starts from. */
function searchHints(count, entrySize) {
  const power = Math.floor(Math.log2(count));
  return [entrySize << power, power, entrySize * count - (entrySize << power)];
}

/** The outline of one stroke with round ends, clockwise, y up. */
function capsule([a, b, c, d]) {
  const heading = Math.atan2(b - d, c - a);
  return Array.from({ length: 14 }, (_, i) => {
    const [x, y] = i < 7 ? [c, d] : [a, b];
    const angle = heading + Math.PI / 2 - (Math.PI / 6) * (i < 7 ? i : i - 1);
    const point = [SIDE + x * STEP, RADIUS + (6 - y) * STEP];
    return [point[0] + RADIUS * Math.cos(angle), point[1] + RADIUS * Math.sin(angle)].map(
      Math.round,
    );
  });
}

function glyphOf({ segments, width }) {
  const points = segments.flatMap(capsule);
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const steps = (values) => values.map((value, i) => value - (values[i - 1] ?? 0));
  const ends = segments.map((_, i) => 14 * i + 13);
  const onCurve = Buffer.alloc(points.length, 1);
  const bytes = [words(segments.length, box, ends, 0), onCurve, words(steps(xs), steps(ys))];
  return { bytes: padded(Buffer.concat(bytes)), metrics: [width * STEP + 2 * SIDE, box[0]] };
}

/** @param letters Each has its `codes`, `segments` and `width`. */
export function trueType(family, letters) {
  const blank = { bytes: Buffer.alloc(0), metrics: [3 * STEP, 0] };
  const glyphs = [blank, blank, ...letters.map(glyphOf)];
  const mapping = [
    [32, 1],
    ...letters.flatMap(({ codes }, i) => codes.map((code) => [code, i + 2])),
  ];
  const ranges = [...mapping.toSorted(([a], [b]) => a - b), [0xffff, 0]];
  const codes = ranges.map(([code]) => code);
  const deltas = ranges.map(([code, glyph]) => glyph - code);
  const offsets = glyphs.reduce((all, { bytes }) => [...all, all.at(-1) + bytes.length], [0]);
  const name = Buffer.from(family, 'utf16le').swap16();
  const nameRecords = [1, 4].map((id) => [3, 1, 0x409, id, name.length, 0]);
  const vertical = [ASCENT, -DESCENT, 0];

  // In the order of their names, which the format asks for.
  const tables = Object.entries({
    'OS/2': words(
      1,
      EM / 2,
      400,
      5,
      zeros(27),
      0x40,
      32,
      122,
      vertical,
      ASCENT,
      DESCENT,
      long(1),
      0,
      0,
    ),
    cmap: Buffer.concat([
      words(0, 1, 3, 1, long(12), 4, 16 + 8 * codes.length, 0, 2 * codes.length),
      words(searchHints(codes.length, 2), codes, 0, codes, deltas, zeros(codes.length)),
    ]),
    glyf: Buffer.concat(glyphs.map(({ bytes }) => bytes)),
    head: words(
      1,
      0,
      1,
      0,
      0,
      0,
      long(0x5f0f3cf5),
      3,
      EM,
      zeros(9),
      -DESCENT,
      EM,
      ASCENT,
      0,
      8,
      2,
      1,
      0,
    ),
    hhea: words(1, 0, vertical, EM, 0, 0, EM, 1, zeros(7), glyphs.length),
    hmtx: words(glyphs.map(({ metrics }) => metrics)),
    loca: words(offsets.map(long)),
    maxp: words(1, 0, glyphs.length, 512, 32, 0, 0, 2, zeros(8)),
    name: Buffer.concat([words(0, 2, 30, nameRecords), name]),
    post: words(3, zeros(15)),
  });

  let offset = 12 + 16 * tables.length;
  const directory = tables.flatMap(([tag, table]) => {
    const bytes = padded(table);
    let sum = 0;
    for (let at = 0; at < bytes.length; at += 4) sum = (sum + bytes.readUInt32BE(at)) >>> 0;
    const entry = words(long(sum), long(offset), long(table.length));
    offset += bytes.length;
    return [Buffer.from(tag), entry];
  });
  const header = words(1, 0, tables.length, searchHints(tables.length, 16));
  return Buffer.concat([header, ...directory, ...tables.map(([, table]) => padded(table))]);
}
