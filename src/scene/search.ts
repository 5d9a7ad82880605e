import type { Node } from './node.ts';

/**
 * Calls `found` with each node under `root` that `path` matches, until it returns true.
 * Parts of the path are separated by `/`, and each is a regular expression for a whole name.
 * A leading `//` starts at any depth, and a part `..` steps up to the parent.
 */
export function enumerate(root: Node, path: string, found: (node: Node) => unknown): void {
  const anywhere = path.startsWith('//');
  const steps = path
    .slice(anywhere ? 2 : 0)
    .split('/')
    .map((part) => (part === '..' ? null : patternOf(part)));

  const follow = (node: Node | null, step: number): boolean => {
    if (!node) return false;
    if (step === steps.length) return found(node) === true;
    const pattern = steps[step];
    if (!pattern) return follow(node.getParent(), step + 1);
    return node
      .getChildren()
      .some((child) => pattern.test(child.getName()) && follow(child, step + 1));
  };
  const search = (node: Node): boolean =>
    follow(node, 0) || (anywhere && node.getChildren().some(search));
  search(root);
}

/** The POSIX classes that Cocos's documentation uses. */
const CLASSES: Partial<Record<string, string>> = {
  alnum: 'A-Za-z0-9',
  alpha: 'A-Za-z',
  digit: '0-9',
};

function patternOf(part: string): RegExp {
  const source = part.replace(/\[:(\w+):\]/g, (whole, name: string) => CLASSES[name] ?? whole);
  return new RegExp(`^(?:${source})$`);
}
