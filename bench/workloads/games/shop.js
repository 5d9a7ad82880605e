import { Random } from 'copra';
import { HEIGHT, WIDTH } from '../../engines.js';
import { bounce, put } from './common.js';

const [COLUMNS, ROWS] = [8, 375];
const [ACROSS, DOWN] = [WIDTH / COLUMNS, 100];
const GOODS = ['Sword', 'Shield', 'Potion', 'Helmet', 'Amulet', 'Scroll'];

/** A page of cards that scrolls at 7 points a frame. */
export function shop(kit) {
  const random = new Random(1);

  function card(column, row) {
    const node = kit.container();
    put(kit, node, kit.panel(ACROSS - 8, DOWN - 8));
    put(kit, node, kit.sprite(random.pick(kit.art.icon)), 0, -18);
    put(kit, node, kit.label(`${random.pick(GOODS)} ${row * COLUMNS + column}`), -44, 8);
    put(kit, node, kit.label(`${random.integer(5, 9999)} gold`), -44, 24);
    if (kit.cullsByHand) kit.show(node, false);
    return put(kit, kit.root, node, (column + 0.5) * ACROSS, (row + 0.5) * DOWN);
  }
  const rows = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (__, column) => card(column, row)),
  );

  /** Only the rows at the edges of the view can change. */
  function cull(top) {
    const [first, last] = [Math.floor(top / DOWN), Math.floor((top + HEIGHT) / DOWN)];
    for (let row = Math.max(first - 1, 0); row <= Math.min(last + 1, ROWS - 1); row++)
      for (const node of rows[row]) kit.show(node, row >= first && row <= last);
  }

  return (frame) => {
    const top = bounce(frame * 7, ROWS * DOWN - HEIGHT);
    kit.scroll(0, top);
    if (kit.cullsByHand) cull(top);
  };
}
