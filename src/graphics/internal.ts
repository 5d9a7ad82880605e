/**
 * Like support/internal.ts, for textures, frames, animations and shaders. They are apart because lazy
 * loaders need them, and a bundler exports every key of a module that two chunks share.
 */
export const box = /* @__PURE__ */ Symbol();
export const changedSince = /* @__PURE__ */ Symbol();
export const equals = /* @__PURE__ */ Symbol();
export const explain = /* @__PURE__ */ Symbol();
export const marks = /* @__PURE__ */ Symbol();
export const mesh = /* @__PURE__ */ Symbol();
export const overflows = /* @__PURE__ */ Symbol();
export const polygon = /* @__PURE__ */ Symbol();
export const sourceIsPremultiplied = /* @__PURE__ */ Symbol();
export const uv = /* @__PURE__ */ Symbol();
export const version = /* @__PURE__ */ Symbol();
export const vertexSource = /* @__PURE__ */ Symbol();
