import type * as copra from '../../index.ts';
import * as studio from '../../studio/index.ts';
import type { Node } from '../nodes/node.ts';
import { RelativeLayoutParameter } from './layout-parameters.ts';
import { restrictCapInsetRect } from './pictures.ts';
import { settings, type WidgetSettings } from './settings.ts';

type Searched = copra.Node & { [settings]?: WidgetSettings };

/** The root itself, or else the first match in each child's whole branch in turn. */
function seek(root: Searched | null, matches: (node: Searched) => boolean): Node | null {
  if (!root || matches(root)) return (root as Node | undefined) ?? null;
  for (const child of root.getChildren()) {
    const found = seek(child, matches);
    if (found) return found;
  }
  return null;
}

let laysOut = true;

export const helper = {
  seekWidgetByTag: (root: copra.Node | null, tag: number): Node | null =>
    seek(root, (node) => node.getTag() === tag),

  seekWidgetByName: (root: copra.Node | null, name: string): Node | null =>
    seek(root, (node) => node.getName() === name),

  seekWidgetByRelativeName: (root: copra.Node | null, name: string): Node | null =>
    seek(root, (node) => {
      const parameter = node[settings]?.parameter;
      return parameter instanceof RelativeLayoutParameter && parameter.getRelativeName() === name;
    }),

  seekActionWidgetByActionTag: (root: copra.Node | null, tag: number): Node | null =>
    seek(
      root,
      (node) =>
        (studio.ComExtensionData.of(node)?.getActionTag() ?? node[settings]?.actionTag) === tag,
    ),

  /** Places and sizes all that a node holds by the rules that Studio saved. */
  doLayout(root: copra.Node): void {
    if (laysOut) studio.doLayout(root);
  },

  changeLayoutSystemActiveState(active: boolean): void {
    laysOut = active;
  },

  restrictCapInsetRect,
};
