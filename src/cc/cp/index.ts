/** Chipmunk, with the few names that the copy in Cocos2d-JS had besides. */
import { chipmunk } from '../../../vendor/chipmunk/cp.mjs';

type Class = (new (...args: unknown[]) => object) & { prototype: Record<string, unknown> };

const ALIASES = {
  Body: {
    getPosition: 'getPos',
    getVelocity: 'getVel',
    getAngularVelocity: 'getAngVel',
    getCenterOfGravity: 'getPos',
    localToWorld: 'local2World',
    worldToLocal: 'world2Local',
  },
  PolyShape: { getCount: 'getNumVerts' },
  Space: { pointQueryNearest: 'nearestPointQueryNearest' },
};

function completed(): Record<string, unknown> {
  for (const [name, aliases] of Object.entries(ALIASES)) {
    const { prototype } = chipmunk[name] as Class;
    for (const [alias, method] of Object.entries(aliases)) prototype[alias] = prototype[method];
  }
  function StaticBody(): object {
    const body = new (chipmunk.Body as Class)(Infinity, Infinity);
    return Object.assign(body, { nodeIdleTime: Infinity });
  }
  const everything = chipmunk.ALL_LAYERS;
  return Object.assign(chipmunk, {
    StaticBody,
    ALL_CATEGORIES: everything,
    SHAPE_FILTER_ALL: everything,
  });
}

export const cp = /* @__PURE__ */ completed();
