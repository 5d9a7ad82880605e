import type { InputRecord } from '../../events/input.ts';
import { OVERLAY_INPUT, type OverlayInput } from '../../platform/overlay.ts';
import { lettersOf } from '../widgets/typed-text.ts';
import type { Control } from './control.ts';
import type { Focus } from './focus.ts';

/** The places on a keyboard that type something. */
const TYPES =
  /^(Key|Digit|Numpad(?!Enter)|Intl|Bracket|Space|Minus|Equal|Back(slash|quote)|Semicolon|Quote|Comma|Period|Slash)/;

const mask = (text: string): string => '•'.repeat(lettersOf(text).length);

/** Makes the function that keeps passwords out of recordings. A playback types a dot for each letter. */
export function passwordFilter(
  controls: ReadonlyMap<number, Control>,
  focus: Focus,
): (record: InputRecord) => InputRecord {
  /** Keys whose press was hidden, so that their release is too. */
  const hidden = new Set<string>();
  return (record) => {
    if (record.type === 'key') {
      const { phase, code } = record;
      if (phase === 'down' && focus.current?.isSecret && TYPES.test(code)) hidden.add(code);
      const isHidden = phase === 'down' ? hidden.has(code) : hidden.delete(code);
      return isHidden ? { type: 'key', phase, code: 'Unidentified', key: '•' } : record;
    }
    if (record.type !== 'custom' || record.name !== OVERLAY_INPUT) return record;
    const input = record.data as OverlayInput;
    // A field that has gone may have been a password's, and hears nothing anyway.
    if (input.act !== 'text' || controls.get(input.id)?.isSecret === false) return record;
    const caret = mask(input.text.slice(0, input.caret)).length;
    return { ...record, data: { ...input, text: mask(input.text), caret } };
  };
}
