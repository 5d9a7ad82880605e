import { parseXml as parseDocument, XmlElement, XmlError } from '@rgrove/parse-xml';
import { AssetError } from './error.ts';
import { MAX_NESTING, tooDeep } from './limits.ts';

export type { XmlElement };

/** The root element. A DOCTYPE is skipped, never fetched. `attributes` has no prototype. */
export function parseXml(text: string): XmlElement {
  // Editors leave blank lines before the declaration, where XML allows none.
  const source = text.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1');
  let root: XmlElement;
  try {
    root = parseDocument(source).root!;
  } catch (cause) {
    // The parser recurses, so it overflows the stack on a file that is deep enough.
    if (!(cause instanceof XmlError)) throw tooDeep();
    const reason = cause.message.replace(/ \(line \d+, column \d+\)[^]*/, '');
    throw new AssetError(`the XML is broken (${reason}).`, `line ${cause.line}`, { cause });
  }
  checkDepth(root, 1);
  return root;
}

/** The child elements, or only those with a name. */
export function elementsOf(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (!name || child.name === name),
  );
}

function checkDepth(element: XmlElement, depth: number): void {
  if (depth > MAX_NESTING) throw tooDeep();
  for (const child of element.children) {
    if (child instanceof XmlElement) checkDepth(child, depth + 1);
  }
}
