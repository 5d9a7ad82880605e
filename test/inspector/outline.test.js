import fc from 'fast-check';
import { Node, Sprite } from 'copra';
import { expect, test } from 'vitest';
import { findNext, Outline } from '../../src/inspector/outline.ts';
import { rowOf } from '../../src/scene/node.ts';

test('any stretch of lines matches the open tree, through additions, removals and sorts', () => {
  const edit = fc.tuple(
    fc.constantFrom('add', 'add', 'add', 'remove', 'sort', 'reveal', 'reveal', 'close'),
    fc.nat(),
    fc.nat(),
  );
  const property = fc.property(fc.array(edit, { maxLength: 120, size: 'max' }), (edits) => {
    const root = new Node();
    const outline = new Outline();
    const open = new Set([root]);
    const all = (node) => [node, ...node.children.flatMap(all)];
    const shown = (node, depth = 0) => [
      [node.getTag(), depth, open.has(node)],
      ...(open.has(node) ? node.children.flatMap((child) => shown(child, depth + 1)) : []),
    ];
    outline.measure(rowOf(root));
    edits.forEach(([kind, a, b], i) => {
      const nodes = all(root);
      const node = nodes[a % nodes.length];
      if (kind === 'add') (b % 2 ? node : (node.parent ?? node)).addChild(new Node(), b % 3, i);
      if (kind === 'remove') node.removeFromParent();
      if (kind === 'sort') node.sortAllChildren();
      if (kind === 'reveal' || kind === 'close') {
        for (let above = node.parent; above; above = above.parent) open.add(above);
        const line = shown(root).findIndex(([tag]) => tag === node.getTag());
        expect(outline.reveal(rowOf(node))).toBe(line);
      }
      if (kind === 'close' && node !== root) {
        outline.setOpen(rowOf(node), false);
        for (const inner of all(node)) open.delete(inner);
      }
      const expected = shown(root);
      expect(outline.measure(rowOf(root))).toBe(expected.length);
      const first = b % expected.length;
      const lines = outline
        .read(first, 7)
        .map(({ row, depth, isOpen }) => [row.tag, depth, isOpen]);
      expect(lines).toEqual(expected.slice(first, first + 7));
    });
  });
  fc.assert(property, { seed: 7, numRuns: 60 });
});

test('the deepest node that the engine allows can be shown', () => {
  const root = new Node();
  let last = root;
  for (let i = 1; i < 1000; i++) last.addChild((last = new Node()));
  const outline = new Outline();
  outline.measure(rowOf(root));
  expect(outline.reveal(rowOf(last))).toBe(999);
  expect(outline.read(999, 5).map(({ row, depth }) => [row.node === last, depth])).toEqual([
    [true, 999],
  ]);
});

test('finding goes from match to match by name or class, and round again', () => {
  const root = new Node();
  root.addChild(new Node(), 0, 'Spring');
  root.addChild(new Node(), 0, 'rock');
  root.addChild(new Sprite(), 0, 'hero');
  let row = null;
  const next = () => (row = findNext(rowOf(root), 'spri', row)).name;
  expect([next(), next(), next()]).toEqual(['Spring', 'hero', 'Spring']);
  expect(findNext(rowOf(root), '(', null)).toBe(null);
});
