import { Widget as WidgetClass } from '../../../cc/ccui/widget.ts';
import { bind } from '../bridge/definition.ts';
import { Node } from '../cc/node.ts';

/** @internal */
export const Widget = bind(WidgetClass, Node, {
  untyped: `getCallbackName setCallbackName getCallbackType setCallbackType setUnifySizeEnabled
    isUnifySizeEnabled setLayoutComponentEnabled isLayoutComponentEnabled hitTest`,
});
