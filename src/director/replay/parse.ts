import { type InputRecord, PHASES } from '../../events/input.ts';
import { FORMAT, type Recording, VERSION } from './recording.ts';

type Rule = readonly [expected: string, holds: (value: unknown) => boolean];
type Rules = Readonly<Record<string, Rule>>;
type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const number: Rule = ['a number', Number.isFinite];
const whole: Rule = ['a whole number', Number.isInteger];
const seconds: Rule = ['0 or more seconds', (value) => number[1](value) && (value as number) >= 0];
const size: Rule = ['a number above 0', (value) => number[1](value) && (value as number) > 0];
const text: Rule = ['a string', (value) => typeof value === 'string'];
const list: Rule = ['an array', Array.isArray];
const numbers: Rule = [
  'an array of numbers',
  (value) => Array.isArray(value) && value.every(Number.isFinite),
];
const fields: Rule = ['an object', isFields];

function optional([expected, holds]: Rule): Rule {
  return [expected, (value) => value === undefined || holds(value)];
}

function oneOf(...choices: string[]): Rule {
  return [`one of ${choices.join(', ')}`, (value) => choices.includes(value as string)];
}

/** A new kind of input gets a line here, and raises `VERSION` once a release has stored this one. */
function inputRules(): Record<InputRecord['type'], Rules> {
  const place = { x: number, y: number };
  return {
    touch: { id: whole, ...place },
    mouse: {
      ...place,
      button: optional(whole),
      scrollX: optional(number),
      scrollY: optional(number),
    },
    key: { code: text, key: optional(text) },
    controller: {
      id: whole,
      name: optional(text),
      code: optional(whole),
      value: optional(number),
    },
    page: {},
    resize: { width: size, height: size, pixelRatio: size },
    custom: { name: text },
  };
}

function check(path: string, value: unknown, [expected, holds]: Rule): void {
  if (holds(value)) return;
  const found = value === undefined ? 'missing' : JSON.stringify(value).slice(0, 60);
  throw new Error(`The recording is damaged: ${path} is ${found}, but must be ${expected}.`);
}

function checkFields(path: string, value: unknown, rules: Rules): Fields {
  check(path, value, fields);
  for (const [name, rule] of Object.entries(rules))
    check(path ? `${path}.${name}` : name, (value as Fields)[name], rule);
  return value as Fields;
}

function parseJson(source: string): unknown {
  try {
    return JSON.parse(source.trim());
  } catch (cause) {
    throw new Error(`The recording is damaged: it is not JSON (${(cause as Error).message}).`, {
      cause,
    });
  }
}

/**
 * Checks a recording, as text or as parsed JSON. Fields that it does not know, such as a game's own
 * notes, are kept.
 */
export function parseRecording(source: string | object): Recording {
  const data = typeof source === 'string' ? parseJson(source) : source;
  if (!isFields(data) || data.format !== FORMAT)
    throw new Error(`This is no recording: it does not have "format": "${FORMAT}".`);
  checkFields('', data, { version: whole });
  check('version', data.version, size);
  if ((data.version as number) > VERSION) {
    throw new Error(
      `The recording has version ${data.version as number}, and this copra reads up to ${VERSION}. Update copra.`,
    );
  }
  checkFields('', data, {
    seed: whole,
    randomState: whole,
    setting: list,
    reads: fields,
    measures: optional(fields),
    steps: list,
  });

  const kinds: Record<string, Rules> = inputRules();
  const checkInput = (path: string, records: unknown, types = Object.keys(kinds)): void =>
    (records as unknown[]).forEach((record, i) => {
      const { type } = checkFields(`${path}[${i}]`, record, { type: oneOf(...types) });
      const phases = PHASES[type as InputRecord['type']];
      if (phases) checkFields(`${path}[${i}]`, record, { phase: oneOf(...phases) });
      checkFields(`${path}[${i}]`, record, kinds[type as string]);
    });
  checkInput('setting', data.setting, ['resize', 'controller']);
  for (const [name, answers] of Object.entries(data.reads as Fields)) {
    check(`reads.${name}`, answers, list);
    (answers as unknown[]).forEach((answer, i) => check(`reads.${name}[${i}]`, answer, fields));
  }
  for (const [font, texts] of Object.entries((data.measures ?? {}) as Fields))
    for (const [piece, lengths] of Object.entries(checkFields(`measures.${font}`, texts, {})))
      check(`measures.${font}.${piece}`, lengths, numbers);
  const ending = { ended: oneOf('load', 'sound'), name: text, nth: whole, error: optional(text) };
  (data.steps as unknown[]).forEach((step, i) => {
    const path = `steps[${i}]`;
    if (!isFields(step)) return check(path, step, seconds);
    if ('ended' in step) return void checkFields(path, step, ending);
    checkFields(path, step, { dt: optional(seconds), input: list });
    checkInput(`${path}.input`, step.input);
  });
  return data as unknown as Recording;
}
