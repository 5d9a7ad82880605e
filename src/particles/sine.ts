const STEPS = 1024;

const SINES = /* @__PURE__ */ Float32Array.from({ length: STEPS + 1 }, (_, step) =>
  Math.sin((step / STEPS) * 2 * Math.PI),
);

/** Right to five decimals, and several times faster than `Math.sin`. A turn is 360°. */
export function sine(turns: number): number {
  const steps = turns * STEPS;
  const whole = Math.floor(steps);
  const at = whole & (STEPS - 1);
  return SINES[at] + (SINES[at + 1] - SINES[at]) * (steps - whole);
}

export function cosine(turns: number): number {
  return sine(turns + 0.25);
}
