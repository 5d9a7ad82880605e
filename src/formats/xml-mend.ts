// Cocos's XML readers forgive much that the standard forbids, so files in use have all of this.
// oxlint-disable no-control-regex

/** CDATA; a comment or a declaration; a start tag; or text. Nothing here can backtrack. */
const PIECE =
  /(<!\[CDATA\[[^]*?(?:\]\]>|$))|(<!--[^]*?(?:-->|$)|<\?xml\s[^<>]*>)|(<\w(?:"[^"]*"|'[^']*'|[^"'<>]+)*)|[^<]+/g;
const VALUE = /"[^"]*"|'[^']*'/g;
const BARE_AMPERSAND = /&(?!(?:lt|gt|amp|quot|apos|#\d+|#x[\da-fA-F]+);)/g;
const CONTROL = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g;
const REFERENCE = /&#(x?)([\da-fA-F]+);/g;
const UNKNOWN = '\ufffd';

/** The same document as well-formed XML, if its faults are harmless ones. Lines keep their numbers. */
export function mendXml(text: string): string {
  const end = text.lastIndexOf('>') + 1;
  const isPadded = /^[\0-\x20]*$/.test(text.slice(end));
  return (isPadded ? text.slice(0, end) : text)
    .replace(/^\ufeff+/, '')
    .replace(CONTROL, UNKNOWN)
    .replace(PIECE, (piece, data?: string, aside?: string, tag?: string) => {
      if (data) return piece;
      if (aside) return aside.endsWith('>') ? aside.replace(/[^\n]/g, '') : aside;
      if (!tag) return mendText(piece);
      return tag.replace(VALUE, (value) => `${mendText(value).replaceAll('<', '&lt;')} `);
    });
}

function mendText(text: string): string {
  return text
    .replace(BARE_AMPERSAND, '&amp;')
    .replace(REFERENCE, (reference, hex: string, digits: string) => {
      const code = parseInt(digits, hex ? 16 : 10);
      return code >= 32 || '\t\n\r'.includes(String.fromCharCode(code)) ? reference : UNKNOWN;
    });
}
