import { storeNameOf } from '../../cc/assets/files.ts';
import { make } from '../../cc/base/class.ts';
import { SkeletonAnimation } from '../../cc/sp/index.ts';
import type { TrackEventListener } from '../../spine/index.ts';
import { bind, needless } from './bridge/definition.ts';
import { meaningOf } from './bridge/framework.ts';
import { Node } from './cc/node.ts';

/** What follows `set` in the name of a listener's setter, by the names in `sp.EventType`. */
const EVENTS = {
  ANIMATION_START: 'Start',
  ANIMATION_INTERRUPT: 'Interrupt',
  ANIMATION_END: 'End',
  ANIMATION_DISPOSE: 'Dispose',
  ANIMATION_COMPLETE: 'Complete',
  ANIMATION_EVENT: 'Event',
} as const;

/** The first versions had one handler for all. */
function eventsOf(kind?: number): (typeof EVENTS)[keyof typeof EVENTS][] {
  return kind === undefined ? Object.values(EVENTS) : [meaningOf('sp.EventType', kind, EVENTS)];
}

type Happening = Parameters<TrackEventListener>;

/** An event as the table that a Lua handler gets. */
function describe(type: string, entry: Happening[0], event?: Happening[1]): object {
  const { data, intValue, floatValue, stringValue } = event ?? {};
  return {
    type,
    trackIndex: entry.trackIndex,
    animation: entry.animation?.name ?? '',
    loopCount: Math.floor(entry.trackTime / entry.animationEnd) || 0,
    eventData: data && { name: data.name, intValue, floatValue, stringValue: stringValue ?? '' },
  };
}

const create = (skeleton: string, atlas: string, scale?: number): SkeletonAnimation =>
  make(SkeletonAnimation, storeNameOf(skeleton), atlas, scale);

/** @internal */
export const namespaces = {
  sp: {
    SkeletonAnimation: bind(SkeletonAnimation, Node, {
      statics: { createWithBinaryFile: create },
      methods: {
        registerSpineEventHandler(handler: (event: object) => unknown, kind?: number) {
          for (const name of eventsOf(kind)) {
            this[`set${name}Listener`]((entry: Happening[0], event?: Happening[1]) =>
              handler(describe(name.toLowerCase(), entry, event)),
            );
          }
        },
        unregisterSpineEventHandler(kind?: number) {
          for (const name of eventsOf(kind)) this[`set${name}Listener`](null);
        },
        findAnimation(name: string) {
          const animation = this.findAnimation(name);
          return animation && { name, duration: animation.duration };
        },
        getDebugBonesEnabled: () => false,
        getDebugSlotsEnabled: () => false,
        ...needless('setTwoColorTint', 'setDebugMeshesEnabled'),
      },
    }),
  },
};
