import { parseXml as parseDocument, XmlElement, XmlError } from '@rgrove/parse-xml';
import { AssetError } from './error.ts';
import { MAX_NESTING, tooDeep } from './limits.ts';
import { mendXml } from './xml-mend.ts';

export type { XmlElement };

/** The root element. A DOCTYPE is skipped, never fetched. `attributes` has no prototype. */
export function parseXml(text: string): XmlElement {
  const start = text.trimStart().slice(0, 20);
  if (!start.startsWith('<')) {
    const found = start ? `starts with ${JSON.stringify(start)}` : 'is empty';
    throw new AssetError(`it is in no format that is read here: it ${found}.`, 'line 1');
  }
  let root = attempt(text);
  if (root instanceof XmlError) root = attempt(mendXml(text));
  if (root instanceof XmlError) {
    const reason = root.message.replace(/ \(line \d+, column \d+\)[^]*/, '');
    throw new AssetError(`the XML is broken (${reason}).`, `line ${root.line}`, { cause: root });
  }
  checkDepth(root, 1);
  return root;
}

function attempt(text: string): XmlElement | XmlError {
  try {
    return parseDocument(text).root!;
  } catch (error) {
    if (error instanceof XmlError) return error;
    // The parser recurses, so it overflows the stack on a file that is deep enough.
    throw tooDeep();
  }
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
