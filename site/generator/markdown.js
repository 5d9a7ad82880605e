import { highlightCode } from '@lezer/highlight';
import Slugger from 'github-slugger';
import MarkdownIt from 'markdown-it';
import { highlighter, LANGUAGES } from '../client/syntax.js';
import { markup, raw } from './html.js';
import { icon } from './icons.js';

const markdown = new MarkdownIt();

function highlight(code, language) {
  const parser = LANGUAGES.get(language)?.parser;
  if (!parser) return code;
  const pieces = [];
  highlightCode(
    code,
    parser.parse(code),
    highlighter,
    (text, kind) => pieces.push(kind ? markup`<span class="${kind}">${text}</span>` : text),
    () => pieces.push('\n'),
  );
  return pieces;
}

export function codeBlock(code, language) {
  return markup`<div class="code"><pre tabindex="0"><code>${highlight(code.trimEnd(), language)}</code></pre><button class="tool" data-copy aria-label="Copy the code" title="Copy">${icon('copy')}</button></div>`;
}

Object.assign(markdown.renderer.rules, {
  fence: (tokens, i) => String(codeBlock(tokens[i].content, tokens[i].info.trim())),
  code_block: (tokens, i) => String(codeBlock(tokens[i].content)),
  table_open: () => '<div class="table" tabindex="0"><table>',
  table_close: () => '</table></div>',
  code_inline(tokens, i) {
    const code = markup`<code>${tokens[i].content}</code>`;
    const address = tokens[i].meta?.address;
    return String(address ? markup`<a href="${address}">${code}</a>` : code);
  },
  heading_close(tokens, i) {
    const id = tokens[i - 2].attrGet('id');
    const anchor = markup`<a class="anchor" href="#${id}" aria-label="Link to this section">#</a>`;
    return `${id && tokens[i].tag !== 'h1' ? anchor.toString() : ''}</${tokens[i].tag}>`;
  },
});

/** Comments on lines of their own are notes for scripts. All other HTML stays text. */
export function parse(text) {
  return markdown
    .parse(text, {})
    .filter((_, i, tokens) => !tokens.slice(Math.max(i - 1, 0), i + 2).some(isComment));
}

const isComment = ({ type, content }) => type === 'inline' && /^<!--[^]*-->$/.test(content);

export const render = (tokens) => raw(markdown.renderer.render(tokens, markdown.options, {}));
export const renderInline = (text) => raw(markdown.renderInline(text));

/** The words of some tokens, less those in blocks of code. */
export function textOf(tokens) {
  return tokens
    .filter(({ type }) => type === 'inline')
    .map(({ children }) =>
      children.map(({ type, content }) => (type === 'softbreak' ? ' ' : content)).join(''),
    )
    .join(' ');
}

/** Splits a page at its headings, and gives those the ids that GitHub would. */
export function sectionsOf(tokens) {
  const slugger = new Slugger();
  const sections = [];
  tokens.forEach((token, i) => {
    if (token.type === 'heading_open') {
      const title = textOf([tokens[i + 1]]);
      const id = slugger.slug(title);
      token.attrSet('id', id);
      sections.push({ title, id, level: Number(token.tag[1]), start: i + 3 });
    }
  });
  return sections.map(({ start, ...section }, i) => ({
    ...section,
    tokens: tokens.slice(start, sections[i + 1] && sections[i + 1].start - 3),
  }));
}

/** Passes the address of every link and picture through `resolve`. A link without one becomes text. */
export function resolveLinks(tokens, resolve) {
  for (const { children } of tokens) {
    children?.forEach((token, i) => {
      const name = { link_open: 'href', image: 'src' }[token.type];
      if (!name) return;
      const address = resolve(token.attrGet(name));
      if (address !== undefined) return token.attrSet(name, address);
      token.hidden = children.slice(i).find(({ type }) => type === 'link_close').hidden = true;
    });
  }
  return tokens;
}

/** Links the first use of each name in inline code for which `addressOf` has an address. */
export function linkNames(tokens, addressOf) {
  const linked = new Set();
  for (const { children } of tokens) {
    let isInLink = false;
    for (const token of children ?? []) {
      if (token.type.startsWith('link_')) isInLink = token.nesting > 0;
      if (token.type !== 'code_inline' || isInLink || linked.has(token.content)) continue;
      linked.add(token.content);
      token.meta = { address: addressOf(token.content.replace(/^new |\(.*\)$/g, '')) };
    }
  }
  return tokens;
}
