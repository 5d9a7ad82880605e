import { markup } from '../html.js';
import { renderInline } from '../markdown.js';

const ENGINES = ['copra', 'PixiJS', 'Phaser'];
const COLUMNS = ['workload', ...ENGINES, 'ratio'];

/** Each table's rows, and each row's cells as Markdown. */
function tablesIn(tokens) {
  const tables = [];
  tokens.forEach(({ type }, i) => {
    if (type === 'table_open') tables.push([]);
    if (type === 'tr_open') tables.at(-1).push([]);
    if (/^t[hd]_open$/.test(type))
      tables
        .at(-1)
        .at(-1)
        .push(tokens[i + 1].content);
  });
  return tables;
}

function race([workload, ...cells]) {
  const [, name, description] = /^`(?:\w+ )?(\w+)`:? ?(.*)/.exec(workload);
  const times = cells.slice(0, ENGINES.length).map(parseFloat);
  const ratio = parseFloat(cells[ENGINES.length]);
  const bar = (time, i) =>
    markup`<dt>${ENGINES[i]}</dt><dd><i style="--share: ${(time / Math.max(...times)).toFixed(3)}"></i>${time}</dd>`;
  return markup`<article class="${ratio < 1 ? 'slower' : 'faster'}">
    <h3><span>${name.replace(/[A-Z]/g, ' $&').toLowerCase()}</span><b title="Against the faster of the two">${ratio}×</b></h3>
    <dl>${times.map(bar)}</dl>
    <p>${renderInline(description)}</p>
  </article>`;
}

/** Draws every row of the first table of races in the benchmarks. */
export function speedChart(tokens) {
  const table = tablesIn(tokens).find(([head]) => COLUMNS.every((name, i) => head[i] === name));
  if (!table) throw new Error(`docs/benchmarks.md has no table of ${COLUMNS.join(', ')} to draw.`);
  return markup`<div class="races">${table.slice(1).map(race)}<a class="more" href="docs/benchmarks.html">Every benchmark</a></div>`;
}
