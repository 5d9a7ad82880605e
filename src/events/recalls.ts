/**
 * A director holds nothing of a node that is off stage, so it cannot find that node's listeners by
 * name without looking at every node. Instead the listeners of a name share a record of its removals,
 * and each looks there before it hears again.
 */
import type { Switchboard } from './switchboard.ts';

/** For each switchboard, the listener sequence at which it last removed them all. */
export type Recalls = WeakMap<Switchboard, number>;

/** A record lasts as long as a listener refers to it. */
const byChannel = new Map<string, WeakRef<Recalls>>();
const registry = new FinalizationRegistry<string>(
  (channel) => findRecalls(channel) ?? byChannel.delete(channel),
);

export function findRecalls(channel: string): Recalls | undefined {
  return byChannel.get(channel)?.deref();
}

export function needRecalls(channel: string): Recalls {
  let recalls = findRecalls(channel);
  if (!recalls) {
    byChannel.set(channel, new WeakRef((recalls = new WeakMap())));
    registry.register(recalls, channel);
  }
  return recalls;
}
