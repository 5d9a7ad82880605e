/**
 * The keys of the members that the engine's classes share only with each other. As symbols, they
 * leave every name free for a game's subclass. Each is explained where its member is declared.
 */
export const addTo = /* @__PURE__ */ Symbol();
export const anchorA = /* @__PURE__ */ Symbol();
export const anchorB = /* @__PURE__ */ Symbol();
export const angle = /* @__PURE__ */ Symbol();
export const beforeStep = /* @__PURE__ */ Symbol();
export const beginTransition = /* @__PURE__ */ Symbol();
export const constraint = /* @__PURE__ */ Symbol();
export const definition = /* @__PURE__ */ Symbol();
export const destroy = /* @__PURE__ */ Symbol();
export const endTransition = /* @__PURE__ */ Symbol();
export const flush = /* @__PURE__ */ Symbol();
export const handedness = /* @__PURE__ */ Symbol();
export const hasCornerOrigin = /* @__PURE__ */ Symbol();
export const hasEntered = /* @__PURE__ */ Symbol();
export const initialise = /* @__PURE__ */ Symbol();
export const isVetoed = /* @__PURE__ */ Symbol();
export const joints = /* @__PURE__ */ Symbol();
export const massData = /* @__PURE__ */ Symbol();
export const motion = /* @__PURE__ */ Symbol();
export const owner = /* @__PURE__ */ Symbol();
export const pair = /* @__PURE__ */ Symbol();
export const phase = /* @__PURE__ */ Symbol();
export const pieces = /* @__PURE__ */ Symbol();
export const member = /* @__PURE__ */ Symbol();
export const rebuild = /* @__PURE__ */ Symbol();
export const refit = /* @__PURE__ */ Symbol();
export const shapes = /* @__PURE__ */ Symbol();
export const start = /* @__PURE__ */ Symbol();
export const state = /* @__PURE__ */ Symbol();
export const stepTransition = /* @__PURE__ */ Symbol();
export const tuning = /* @__PURE__ */ Symbol();
