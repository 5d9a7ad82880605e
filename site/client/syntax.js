// How code is coloured, both in the editor and in the pages that are made ahead.
import { javascriptLanguage, tsxLanguage, typescriptLanguage } from '@codemirror/lang-javascript';
import { StreamLanguage } from '@codemirror/language';
import { cpp, shader } from '@codemirror/legacy-modes/mode/clike';
import { lua } from '@codemirror/legacy-modes/mode/lua';
import { shell } from '@codemirror/legacy-modes/mode/shell';
import { html } from '@codemirror/legacy-modes/mode/xml';
import { tagHighlighter, tags } from '@lezer/highlight';

/** By a file's extension, or the name after a Markdown fence. */
export const LANGUAGES = new Map([
  ['ts', typescriptLanguage],
  ['tsx', tsxLanguage],
  ['js', javascriptLanguage],
  ['json', javascriptLanguage.configure({ top: 'SingleExpression' })],
  ...Object.entries({ cpp, glsl: shader, html, lua, sh: shell }).map(
    ([name, mode]) => /** @type {const} */ ([name, StreamLanguage.define(mode)]),
  ),
]);

export const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.tagName], class: 'keyword' },
  { tag: [tags.string, tags.regexp], class: 'string' },
  { tag: [tags.number, tags.bool, tags.null, tags.atom, tags.attributeName], class: 'constant' },
  { tag: [tags.typeName, tags.className], class: 'type' },
  { tag: tags.comment, class: 'comment' },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
      tags.standard(tags.variableName),
    ],
    class: 'call',
  },
]);
