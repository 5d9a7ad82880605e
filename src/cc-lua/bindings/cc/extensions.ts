/** The older widgets: scroll views, table views and controls. */
import { make } from '../../../cc/base/class.ts';
import * as extensions from '../../../cc/extensions/index.ts';
import type * as copra from '../../../index.ts';
import type { Callable } from '../../../lua/bridge/binding.ts';
import { setScriptHandler } from '../../../lua/bridge/script-handler.ts';
import { bind, bindEach, needless } from '../bridge/definition.ts';
import { listResults } from '../bridge/framework.ts';
import { Layer } from './layers.ts';
import { Node } from './node.ts';

const { ControlButton, ControlPotentiometer, ControlSlider, ControlStepper } = extensions;
const { ControlSwitch, TableView, TableViewCell } = extensions;
type View = extensions.ScrollView;

/** The delegate's methods, by the names in `cc.Handler`. */
const HANDLERS = {
  SCROLLVIEW_SCROLL: 'scrollViewDidScroll',
  SCROLLVIEW_ZOOM: 'scrollViewDidZoom',
  TABLECELL_TOUCHED: 'tableCellTouched',
  TABLECELL_HIGHLIGHT: 'tableCellHighlight',
  TABLECELL_UNHIGHLIGHT: 'tableCellUnhighlight',
  TABLECELL_WILL_RECYCLE: 'tableCellWillRecycle',
  TABLECELL_SIZE_FOR_INDEX: 'tableCellSizeForIndex',
  TABLECELL_AT_INDEX: 'tableCellAtIndex',
  TABLEVIEW_NUMS_OF_CELLS: 'numberOfCellsInTableView',
};
/** A view's own methods take these, which count from 0, and not the numbers in `cc.Handler`. */
const KINDS = Object.values(HANDLERS);

/** A view's delegate, which is a table's data source too. */
function handlersOf(view: View): Record<string, Callable | undefined> {
  if (!view.getDelegate()) view.setDelegate({});
  return view.getDelegate() as Record<string, Callable>;
}

/**
 * Early versions took the height first, and later ones the width. The number that is nearer to the
 * table's own breadth is taken to lie across it.
 */
function cellSize(table: View, [first = 0, second = 0]: number[]): copra.SizeLike {
  const isRow = table.getDirection() === extensions.SCROLLVIEW_DIRECTION_HORIZONTAL;
  const breadth = table.getViewSize()[isRow ? 'height' : 'width'];
  const misfit = (across: number, along: number): number =>
    along > 0 ? Math.abs(across - breadth) : Infinity;
  const isFirstAcross = misfit(first, second) < misfit(second, first);
  const [across, along] = isFirstAcross ? [first, second] : [second, first];
  return isRow ? { width: along, height: across } : { width: across, height: along };
}

const ScrollView = bind(extensions.ScrollView, Layer, {
  methods: {
    registerScriptHandler(handler: Callable, kind?: number) {
      if (kind === undefined) return setScriptHandler(this, 'handleEvent', handler);
      const sizes = KINDS[kind] === HANDLERS.TABLECELL_SIZE_FOR_INDEX && listResults(handler);
      handlersOf(this)[KINDS[kind]] = sizes
        ? (table, index) => cellSize(this, sizes(table, index) as number[])
        : handler;
    },
    unregisterScriptHandler(kind: number) {
      handlersOf(this)[KINDS[kind]] = undefined;
    },
    setSwallowTouches(swallows: boolean) {
      this._touchListener.setSwallowTouches(swallows);
    },
    setTouchEnabled: extensions.ScrollView.prototype.setTouchEnabled,
    isTouchEnabled: extensions.ScrollView.prototype.isTouchEnabled,
    ...needless('setDelegate', 'stopAnimatedContentOffset'),
  },
});

const Control = bind(extensions.Control, Layer, {
  methods: {
    registerControlEventHandler(
      handler: (sender: never, event: number) => unknown,
      events: number,
    ) {
      this.removeTargetWithActionForControlEvents(null, null, events);
      this.addTargetWithActionForControlEvents(this, handler, events);
    },
    unregisterControlEventHandler(events: number) {
      this.removeTargetWithActionForControlEvents(null, null, events);
    },
  },
});

/** @internal */
export const extensionClasses = {
  ScrollView,
  Control,
  ...bindEach({ ControlPotentiometer, ControlSlider, ControlStepper, ControlSwitch }, Control),
  ControlButton: bind(ControlButton, Control, {
    methods: {
      getTitleLabel() {
        return this.getTitleLabelForState(this.getState());
      },
      getCurrentTitle() {
        return this.getTitleForState(this.getState());
      },
      getBackgroundSprite() {
        return this.getBackgroundSpriteForState(this.getState());
      },
    },
  }),
  TableViewCell: bind(TableViewCell, Node),
  TableView: bind(TableView, ScrollView, {
    statics: {
      create(size: copra.SizeLike) {
        const table = make(TableView, undefined, size);
        const source = { numberOfCellsInTableView: () => 0, tableCellAtIndex: () => null };
        table.setDataSource(Object.assign(handlersOf(table), source));
        return table;
      },
    },
    methods: needless('setDataSource'),
  }),
};
