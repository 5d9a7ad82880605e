import { DelayTime, Node, Sprite } from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';

test('having no tag or name is not a tag or a name to remove things by', () => {
  const [parent, child] = [new Node(), new Node()];
  parent.addChild(child);
  const wait = parent.runAction(new DelayTime(1));
  parent.removeChildByTag(child.getTag());
  parent.removeChildByName(child.getName());
  parent.stopActionByTag(wait.getTag());
  parent.stopAllActionsByTag(wait.getTag());
  expect([parent.getChildrenCount(), parent.getNumberOfRunningActions()]).toEqual([1, 1]);
});

test('among many children, a tag or a name finds the first that has it, after any edits', () => {
  const EDITS = [
    (parent, _child, label) => parent.addChild(new Sprite(), 0, label),
    (parent, _child, label) => parent.addChild(new Node(), -1, `${label}`),
    (parent, _child, label) => parent.removeChildByTag(label),
    (parent) => parent.sortAllChildren(),
    (_parent, child) => new Node().addChild((child.removeFromParent(), child)),
    (_parent, child, label) => child.setTag(label),
    (_parent, child, label) => child.setName(`${label}`),
    (_parent, child, label) => child.setLocalZOrder(-label),
  ];
  const edit = fc.tuple(fc.constantFrom(...EDITS), fc.nat(), fc.nat(4));
  const property = fc.property(fc.array(edit, { minLength: 30, maxLength: 50 }), (edits) => {
    const parent = new Node();
    for (let i = 0; i < 120; i++) parent.addChild(new Node(), 0, i % 2 && i > 70 ? 0 : i + 1);
    for (const [apply, pick, label] of edits) {
      apply(parent, parent.children[pick % parent.getChildrenCount()], label);
      const first = (matches) => parent.children.find(matches) ?? null;
      for (let tag = 0; tag <= 4; tag++) {
        const tagged = (child) => child.getTag() === tag;
        expect(parent.getChildByTag(tag)).toBe(first(tagged));
        expect(parent.getChildByTag(tag, Sprite)).toBe(
          first((child) => tagged(child) && child instanceof Sprite),
        );
        expect(parent.getChildByName(`${tag}`)).toBe(
          first((child) => child.getName() === `${tag}`),
        );
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
