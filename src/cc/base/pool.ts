import { arrayRemoveObject } from './utilities.ts';

export interface Poolable {
  unuse?(): unknown;
  reuse?(...args: unknown[]): unknown;
}

type PooledClass<T> = { readonly prototype: T };

/** By prototype, so that a subclass has a pool of its own. */
const pools = new Map<unknown, Poolable[]>();

/** Keeps objects for use again. It calls their `unuse` and `reuse`, if they have them. */
export const pool = {
  putInPool(object: Poolable): void {
    const key: unknown = Object.getPrototypeOf(object);
    object.unuse?.();
    if (!pools.get(key)?.push(object)) pools.set(key, [object]);
  },

  hasObject(Type: PooledClass<object>): boolean {
    return Boolean(pools.get(Type.prototype)?.length);
  },

  /** The name before 3.1. */
  hasObj(Type: PooledClass<object>): boolean {
    return pool.hasObject(Type);
  },

  removeObject(object: object): void {
    arrayRemoveObject(pools.get(Object.getPrototypeOf(object)) ?? [], object);
  },

  removeObj(object: object): void {
    pool.removeObject(object);
  },

  /** The one that was put in last, or undefined. */
  getFromPool<T extends object>(Type: PooledClass<T>, ...args: unknown[]): T | undefined {
    const object = pools.get(Type.prototype)?.pop();
    object?.reuse?.(...args);
    return object as T | undefined;
  },

  drainAllPools(): void {
    pools.clear();
  },
};
