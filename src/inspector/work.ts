/** What a node is doing, in words. */
import { type Action, FiniteTimeAction } from '../actions/action.ts';
import { ActionInterval } from '../actions/interval.ts';
import type { EventListener } from '../events/listener.ts';
import { GestureListener } from '../scene/gesture-listener.ts';
import { POINTER_GESTURES, TOUCH_GESTURES } from '../scene/gesture.ts';
import type { Row } from '../scene/row.ts';
import * as internal from '../support/internal.ts';
import type { Timer } from '../timing/timer.ts';
import { classOf } from './outline.ts';
import { round } from './properties.ts';

export type Entry = readonly [what: string, detail: string];

const MOST_ENTRIES = 50;
const MOST_PARTS = 12;

/** By heading. A long list is cut short. */
export function workOf({ extras }: Row): Record<string, Entry[]> {
  const { actions, schedule, listeners, components } = extras ?? {};
  const heading = (name: string, list?: { paused: boolean } | null): string =>
    list?.paused ? `${name} (paused)` : name;
  const priority = schedule?.priority ?? null;
  return {
    [heading('Actions', actions)]: listed(actions?.actions as Set<Action>, describeAction),
    [heading('Timers', schedule)]: [
      ...(priority === null ? [] : [['update', `every frame, priority ${priority}`] as const]),
      ...listed(schedule?.timers, describeTimer),
    ],
    [heading('Listeners', listeners)]: listed(listeners?.listeners, describeListener),
    Components: listed(components?.all, (part) => [
      classOf(part),
      part.isEnabled() ? '' : 'disabled',
    ]),
  };
}

function listed<T>(items: Iterable<T> | null | undefined, describe: (item: T) => Entry): Entry[] {
  const all = [...(items ?? [])];
  const entries = all.slice(0, MOST_ENTRIES).map(describe);
  if (all.length > MOST_ENTRIES) entries.push([`and ${all.length - MOST_ENTRIES} more`, '']);
  return entries;
}

function describeAction(action: Action): Entry {
  let partsLeft = MOST_PARTS;
  function spell(part: Action): string {
    const inner: string[] = [];
    for (const next of part[internal.parts]())
      if (inner.at(-1) !== '…') inner.push(partsLeft-- > 0 ? spell(next) : '…');
    return classOf(part) + (inner.length > 0 ? `(${inner.join(', ')})` : '');
  }
  const duration = action instanceof FiniteTimeAction ? action.getDuration() : 0;
  const timed = action instanceof ActionInterval && duration > 0 && duration < Infinity;
  const tag = action.getTag();
  return [
    spell(action) + (tag === -1 ? '' : `, tag ${tag}`),
    timed ? `${action.getElapsed().toFixed(2)} of ${round(duration)} s` : '',
  ];
}

function describeTimer({ key, status: [interval, countdown, callsLeft] }: Timer): Entry {
  const details = [
    callsLeft === 1 ? 'once' : interval === 0 ? 'every frame' : `every ${round(interval)} s`,
    countdown > 0 && `next in ${countdown.toFixed(2)} s`,
    callsLeft > 1 && callsLeft < Infinity && `${callsLeft} calls left`,
  ];
  return [
    typeof key === 'string' ? key : key.name || 'unnamed',
    details.filter(Boolean).join(', '),
  ];
}

function describeListener(listener: EventListener): Entry {
  const isGesture = listener instanceof GestureListener;
  const hears = isGesture
    ? [...TOUCH_GESTURES, ...POINTER_GESTURES].filter((gesture) => listener.wants(gesture))
    : Object.entries(listener).flatMap(([key, value]) =>
        key.startsWith('on') && value ? key : [],
      );
  if (!listener.isEnabled()) hears.push('disabled');
  return [isGesture ? 'gestures' : listener[internal.channel], hears.join(', ')];
}
