import type { Callable } from '../../../lua/bridge/binding.ts';
import * as physics from '../../../physics/index.ts';
import * as internal from '../../../support/internal.ts';
import { bind, lacking } from '../bridge/definition.ts';
import { meaningOf } from '../bridge/framework.ts';
import { Event, EventListener } from '../cc/events.ts';

type Listener = physics.EventListenerPhysicsContact;

const HANDLERS = {
  EVENT_PHYSICS_CONTACT_BEGIN: 'onContactBegin',
  EVENT_PHYSICS_CONTACT_PRESOLVE: 'onContactPreSolve',
  EVENT_PHYSICS_CONTACT_POSTSOLVE: 'onContactPostSolve',
  EVENT_PHYSICS_CONTACT_SEPARATE: 'onContactSeparate',
  EVENT_PHYSICS_CONTACT_SEPERATE: 'onContactSeparate',
} as const;

/** In Cocos only the last listener's answer counts, and a handler that returns nothing says no. */
function deciding(handler: Callable) {
  return (contact: physics.PhysicsContact, ...rest: unknown[]): boolean => {
    contact[internal.isVetoed] = false;
    return Boolean(handler(contact, ...rest));
  };
}

const consent = deciding(() => true);

function creator<Args extends unknown[]>(Type: new (...args: Args) => Listener) {
  return {
    statics: {
      create: (...args: Args): Listener =>
        Object.assign(new Type(...args), { onContactBegin: consent }),
    },
  };
}

const AnyContact = bind(physics.EventListenerPhysicsContact, EventListener, {
  ...creator(physics.EventListenerPhysicsContact),
  methods: {
    registerScriptHandler(handler: Callable, kind: number) {
      const field = meaningOf('cc.Handler', kind, HANDLERS);
      this[field] = /Begin|PreSolve/.test(field) ? deciding(handler) : handler;
    },
  },
});

const narrowed = <Args extends unknown[]>(Type: new (...args: Args) => Listener) =>
  bind(Type, AnyContact, creator(Type));

const PhysicsContactPostSolve = bind(physics.PhysicsContactPostSolve, null);

/** @internal */
export const contactClasses = {
  PhysicsContact: bind(physics.PhysicsContact, Event),
  PhysicsContactPostSolve,
  PhysicsContactPreSolve: bind(physics.PhysicsContactPreSolve, PhysicsContactPostSolve, {
    methods: lacking('setFriction', 'setRestitution', 'setSurfaceVelocity'),
  }),
  EventListenerPhysicsContact: AnyContact,
  EventListenerPhysicsContactWithBodies: narrowed(physics.EventListenerPhysicsContactWithBodies),
  EventListenerPhysicsContactWithShapes: narrowed(physics.EventListenerPhysicsContactWithShapes),
  EventListenerPhysicsContactWithGroup: narrowed(physics.EventListenerPhysicsContactWithGroup),
};
