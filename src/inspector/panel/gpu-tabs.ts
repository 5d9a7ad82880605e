import { readDrawCalls, readTextureMemory } from '../../effects/diagnostics.ts';
import type { Texture2D } from '../../graphics/texture.ts';
import type { BatchBreak } from '../../webgl/diagnostics.ts';
import type { Session } from '../session.ts';
import { box, count, figures, make, type Part, resize, write } from './dom.ts';
import { LongList } from './long-list.ts';

const REASONS: Record<BatchBreak, string> = {
  first: 'The first of the frame',
  shader: 'Another shader, or other uniforms',
  blend: 'Another blend function',
  textures: 'No room for another texture',
  feed: 'Many quads are drawn on their own',
  clip: 'A clip begins or ends',
  target: 'A render texture or effect begins or ends',
  camera: 'A camera scope begins or ends',
  raw: 'The game makes GL calls of its own',
};

/** The last frame's draw calls, and why each could not join the one before. */
export function drawsTab({ director }: Session): Part {
  const [totals, showTotals] = figures('draw calls', 'triangles');
  const causes = box('facts');
  const cells = ['index dim', 'reason', 'name', 'number'];
  const list = new LongList(cells, refresh);

  function refresh(): void {
    const calls = readDrawCalls(director);
    showTotals(count(calls.length), count(calls.reduce((sum, call) => sum + call.triangles, 0)));
    const tally = new Map<BatchBreak, number>();
    for (const { reason } of calls.slice(1)) tally.set(reason, (tally.get(reason) ?? 0) + 1);
    const ranked = [...tally].sort((a, b) => b[1] - a[1]);
    resize(causes, ranked.length, () => box('fact', make('span'), make('span'))).forEach(
      (line, i) => {
        const [reason, times] = ranked[i];
        write(line.children[0], `${reason}: ${REASONS[reason]}`);
        write(line.children[1], count(times));
      },
    );
    list.setLength(calls.length);
    list.show((first, length) =>
      calls
        .slice(first, first + length)
        .map(({ reason, textures, triangles }, i) => [
          `${first + i + 1}`,
          reason,
          textures.map(nameOf).join(', '),
          count(triangles),
        ]),
    );
  }

  const header = headerOf(cells, ['#', 'Reason', 'Textures', 'Triangles']);
  const summary = box('page summary', totals, box('heading', 'Why batches broke'), causes);
  return { element: box('column', summary, header, list.element), refresh };
}

/** What is on the GPU, largest first. */
export function texturesTab({ director }: Session): Part {
  const [totals, showTotals] = figures('textures', 'on the GPU');
  const cells = ['name', 'number dim', 'number'];
  const list = new LongList(cells, refresh);

  function refresh(): void {
    const textures = readTextureMemory(director);
    showTotals(count(textures.length), size(textures.reduce((sum, { bytes }) => sum + bytes, 0)));
    list.setLength(textures.length);
    let shown = textures;
    const lines = list.show((first, length) =>
      (shown = textures.slice(first, first + length)).map(({ texture, width, height, bytes }) => [
        nameOf(texture),
        `${width} × ${height}`,
        size(bytes),
      ]),
    );
    lines.forEach(({ style }, i) =>
      style.setProperty('--share', `${(100 * shown[i].bytes) / textures[0].bytes}%`),
    );
  }

  const header = headerOf(cells, ['Texture', 'Pixels', 'Memory']);
  return { element: box('column', box('page summary', totals), header, list.element), refresh };
}

function headerOf(cells: string[], titles: string[]): HTMLElement {
  return box('line titles', ...cells.map((className, i) => make('span', { className }, titles[i])));
}

/** A file's name without its folders. */
function nameOf({ name }: Texture2D): string {
  return name.slice(name.lastIndexOf('/') + 1) || 'unnamed';
}

function size(bytes: number): string {
  if (bytes < 2 ** 10) return `${bytes} B`;
  return bytes < 2 ** 20
    ? `${(bytes / 2 ** 10).toFixed(1)} KiB`
    : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}
