import type * as copra from '../../../index.ts';
import type { AxisLayout } from '../../../studio/format/model.ts';
import { doLayout } from '../../../studio/index.ts';
import { bind, needless } from '../bridge/definition.ts';
import { extensionOf, ownDataOf } from './coded-node.ts';

const [ACROSS, UP] = [0, 1];
const EDGES = ['none', 'start', 'end', 'both'] as const;
const NO_RULE: AxisLayout = {
  ...{ edge: 'none', startMargin: 0, endMargin: 0, stretches: false },
  ...{ position: 0, size: 0, usesPosition: false, usesSize: false },
};

/** A node's rules, which `ccui.Helper:doLayout` applies. */
class Rules {
  readonly node: copra.Node;

  constructor(node: copra.Node) {
    this.node = node;
  }

  read(axis: number): AxisLayout {
    return extensionOf(this.node).data.layout?.[axis] ?? NO_RULE;
  }

  change(axis: number, changes: Partial<AxisLayout>): void {
    const [across, up] = [ACROSS, UP].map((each) => ({
      ...this.read(each),
      ...(each === axis && changes),
    }));
    ownDataOf(this.node).layout = [across, up];
  }
}

function setting<Name extends string>(name: Name, axis: number, key: keyof AxisLayout) {
  function set(this: Rules, value: number | boolean): void {
    this.change(axis, { [key]: key === 'edge' ? EDGES[value as number] : value });
  }
  function get(this: Rules): unknown {
    return key === 'edge' ? EDGES.indexOf(this.read(axis).edge) : this.read(axis)[key];
  }
  return { [`set${name}`]: set, [`get${name}`]: get, [`is${name}`]: get } as Record<
    `set${Name}`,
    typeof set
  > &
    Record<`${Name extends `${string}Enabled` ? 'is' : 'get'}${Name}`, typeof get>;
}

/** @internal */
export const LayoutComponent = bind(Rules, null, {
  statics: { bindLayoutComponent: (node: copra.Node) => new Rules(node) },
  methods: {
    ...{ ...setting('HorizontalEdge', ACROSS, 'edge'), ...setting('VerticalEdge', UP, 'edge') },
    ...{
      ...setting('LeftMargin', ACROSS, 'startMargin'),
      ...setting('RightMargin', ACROSS, 'endMargin'),
    },
    ...{ ...setting('BottomMargin', UP, 'startMargin'), ...setting('TopMargin', UP, 'endMargin') },
    ...{
      ...setting('PositionPercentX', ACROSS, 'position'),
      ...setting('PositionPercentY', UP, 'position'),
    },
    ...{ ...setting('PercentWidth', ACROSS, 'size'), ...setting('PercentHeight', UP, 'size') },
    ...setting('PositionPercentXEnabled', ACROSS, 'usesPosition'),
    ...setting('PositionPercentYEnabled', UP, 'usesPosition'),
    ...setting('PercentWidthEnabled', ACROSS, 'usesSize'),
    ...setting('PercentHeightEnabled', UP, 'usesSize'),
    ...setting('StretchWidthEnabled', ACROSS, 'stretches'),
    ...setting('StretchHeightEnabled', UP, 'stretches'),
    setSize(size: copra.SizeLike) {
      this.node.setContentSize((ownDataOf(this.node).size = size));
    },
    getSize() {
      return this.node.getContentSize();
    },
    refreshLayout() {
      doLayout(this.node.getParent() ?? this.node);
    },
    ...needless('setActiveEnabled', 'setPercentOnlyEnabled'),
  },
});
