/** The keys of an action's internal members. As symbols, they leave every name to a game's subclass. */
export const run = /* @__PURE__ */ Symbol('run');
export const launch = /* @__PURE__ */ Symbol('launch');
export const retire = /* @__PURE__ */ Symbol('retire');
export const parts = /* @__PURE__ */ Symbol('parts');
export const hasTimeAhead = /* @__PURE__ */ Symbol('hasTimeAhead');
export const isBehind = /* @__PURE__ */ Symbol('isBehind');
export const tweenCount = /* @__PURE__ */ Symbol('tweenCount');
export const flatten = /* @__PURE__ */ Symbol('flatten');
export const flattenPart = /* @__PURE__ */ Symbol('flattenPart');
export const addTween = /* @__PURE__ */ Symbol('addTween');
export const addStraightTween = /* @__PURE__ */ Symbol('addStraightTween');
export const addElapsed = /* @__PURE__ */ Symbol('addElapsed');
export const readTween = /* @__PURE__ */ Symbol('readTween');
export const endOf = /* @__PURE__ */ Symbol('endOf');
