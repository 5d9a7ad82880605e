// Turns TypeDoc's signatures, types and comments into markup. `addressOf` gives a reflection's address.
import { Comment, makeRecursiveVisitor, ReflectionKind as Kind } from 'typedoc';
import { joined, markup } from '../html.js';
import { parse, render, renderInline, textOf } from '../markdown.js';
import { nameOf } from './places.js';

/** A signature that is longer, in characters, has a line for each parameter. */
const LINE_LENGTH = 84;

const signaturesOf = (reflection) =>
  reflection.signatures ?? [reflection.getSignature ?? reflection.setSignature].filter(Boolean);
const textOfParts = (parts) => Comment.combineDisplayParts(parts);
const keyword = (word) => markup`<span class="keyword">${word}</span> `;

/** The first sentence of a comment, as Markdown. */
export function summaryOf(reflection) {
  const comment = reflection.comment ?? signaturesOf(reflection)[0]?.comment;
  return textOfParts(comment?.summary ?? []).split(/(?<=\.)\s+(?=[A-Z`])|\n\n/)[0];
}

export const plainSummaryOf = (reflection) => textOf(parse(summaryOf(reflection)));

function typeOf(type, addressOf) {
  const addresses = new Map();
  const remember = ({ name, reflection }) => addresses.set(name, addressOf(reflection));
  type?.visit?.(makeRecursiveVisitor({ reference: remember }));
  return String(type ?? 'unknown')
    .split(/("[^"]*"|[\w$]+\??:|[\w$]+)/)
    .map((piece) => {
      if (addresses.get(piece))
        return markup`<a class="type" href="${addresses.get(piece)}">${piece}</a>`;
      if (piece.startsWith('"')) return markup`<span class="string">${piece}</span>`;
      return /^[\w$]+$/.test(piece) ? markup`<span class="type">${piece}</span>` : piece;
    });
}

function typeParametersOf({ typeParameters }, addressOf) {
  const one = ({ name, type }) => [
    name,
    type && [' ', keyword('extends'), typeOf(type, addressOf)],
  ];
  return typeParameters && ['<', joined(typeParameters.map(one), ', '), '>'];
}

function parameterOf({ name, type, flags, defaultValue }, addressOf) {
  const shownDefault = defaultValue && defaultValue !== '...' && ` = ${defaultValue}`;
  const isOptional = flags.isOptional || (defaultValue && !shownDefault);
  const label = `${flags.isRest ? '...' : ''}${name.startsWith('__') ? 'options' : name}`;
  return markup`${label}${isOptional && '?'}: ${typeOf(type, addressOf)}${shownDefault}`;
}

function signatureOf(reflection, signature, addressOf) {
  const isConstructor = reflection.kindOf(Kind.Constructor);
  const name = isConstructor ? nameOf(reflection.parent) : reflection.name;
  const head = [isConstructor && keyword('new'), markup`<b class="call">${name}</b>`];
  const result = !isConstructor && [': ', typeOf(signature.type, addressOf)];
  const parameters = (signature.parameters ?? []).map((one) => parameterOf(one, addressOf));
  const length = markup`${head}${parameters}${result}`.text.replace(/<[^>]*>/g, '').length;
  const list =
    length > LINE_LENGTH && parameters.length > 1
      ? ['\n  ', joined(parameters, ',\n  '), ',\n']
      : joined(parameters, ', ');
  return [head, typeParametersOf(signature, addressOf), '(', list, ')', result];
}

function declarationOf(reflection, addressOf) {
  const { flags, getSignature, setSignature, type, extendedTypes } = reflection;
  const name = [markup`<b>${reflection.name}</b>`, typeParametersOf(reflection, addressOf)];
  if (reflection.kindOf(Kind.ClassOrInterface)) {
    // A base that is not exported would say nothing.
    const bases = extendedTypes?.filter((base) => addressOf(base.reflection)) ?? [];
    const heritage = joined(
      bases.map((base) => typeOf(base, addressOf)),
      ', ',
    );
    const word = reflection.kindOf(Kind.Class) ? 'class' : 'interface';
    return [keyword(word), name, bases.length > 0 && [' ', keyword('extends'), heritage]];
  }
  if (reflection.kindOf(Kind.Reference)) {
    const target = reflection.getTargetReflectionDeep();
    return [name, ' = ', markup`<a class="type" href="${addressOf(target)}">${nameOf(target)}</a>`];
  }
  if (reflection.kindOf(Kind.TypeAlias))
    return [keyword('type'), name, ' = ', typeOf(type ?? '{ … }', addressOf)];
  const isReadOnly = flags.isReadonly || (getSignature && !setSignature);
  const shown = type ?? getSignature?.type ?? setSignature?.parameters[0].type;
  return [
    isReadOnly && keyword('readonly'),
    name,
    flags.isOptional && '?',
    ': ',
    typeOf(shown, addressOf),
  ];
}

export function commentOf({ comment, parameters = [] }) {
  const note = (term, parts) =>
    parts?.length > 0 && markup`<dt>${term}</dt><dd>${renderInline(textOfParts(parts))}</dd>`;
  const notes = [
    ...parameters.map((one) => note(markup`<code>${one.name}</code>`, one.comment?.summary)),
    note('Returns', comment?.getTag('@returns')?.content),
  ].filter(Boolean);
  const blocks = [
    comment?.summary ?? [],
    ...(comment?.getTags('@example') ?? []).map((tag) => tag.content),
  ];
  return [
    blocks.map((parts) => render(parse(textOfParts(parts)))),
    notes.length > 0 && markup`<dl>${notes}</dl>`,
  ];
}

/** Each signature, with its comment under it. */
export function describe(reflection, addressOf) {
  const modifiers = ['protected', 'static', 'abstract']
    .filter((word) => reflection.flags[`is${word[0].toUpperCase()}${word.slice(1)}`])
    .map(keyword);
  const line = (code) => markup`<pre class="signature"><code>${modifiers}${code}</code></pre>`;
  if (!reflection.signatures || reflection.kindOf(Kind.ClassOrInterface))
    return [
      line(declarationOf(reflection, addressOf)),
      [reflection, ...signaturesOf(reflection)].map(commentOf),
    ];
  return [
    reflection.signatures.map((signature) => [
      line(signatureOf(reflection, signature, addressOf)),
      commentOf(signature),
    ]),
    commentOf(reflection),
  ];
}
