/** The scissor and the stencil test. */
export class ClipState {
  scissored = false;
  /** The scissor's edges, in pixels. */
  left = 0;
  bottom = 0;
  right = 0;
  top = 0;

  /** Pixels are drawn where the stencil's bits in `testMask` are those of `reference`. */
  reference = 0;
  testMask = 0;
  /** While a stencil is painted: the bits that drawing changes in place of colour, and how. */
  writeMask = 0;
  operation = 0;
}

/** What a context has been told of clips, so that a frame of many repeats none of it. */
export class AppliedClips {
  readonly #gl: WebGL2RenderingContext;
  readonly #state = new ClipState();
  #colors = true;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Switches clipping off, whatever other code has done. */
  reset(): void {
    const gl = this.#gl;
    const state = this.#state;
    gl.disable(gl.SCISSOR_TEST);
    gl.disable(gl.STENCIL_TEST);
    gl.colorMask(true, true, true, true);
    gl.stencilMask((state.writeMask = 255));
    this.#colors = true;
    state.scissored = false;
    // No clip has these, so the next one sets its own.
    state.left = state.right = state.testMask = 0;
    state.operation = -1;
  }

  apply(wanted: ClipState): void {
    this.#applyScissor(wanted);
    this.#applyStencil(wanted);
  }

  #applyScissor({ scissored, left, bottom, right, top }: ClipState): void {
    const gl = this.#gl;
    const state = this.#state;
    if (scissored !== state.scissored) this.#switch(gl.SCISSOR_TEST, (state.scissored = scissored));
    const same =
      left === state.left && right === state.right && bottom === state.bottom && top === state.top;
    if (!scissored || same) return;
    state.left = left;
    state.right = right;
    state.bottom = bottom;
    state.top = top;
    gl.scissor(left, bottom, right - left, top - bottom);
  }

  #applyStencil({ reference, testMask, writeMask, operation }: ClipState): void {
    const gl = this.#gl;
    const state = this.#state;
    const colors = writeMask === 0;
    const tests = testMask !== 0;
    if (colors !== this.#colors) gl.colorMask(colors, colors, colors, colors);
    if (tests !== (state.testMask !== 0)) this.#switch(gl.STENCIL_TEST, tests);
    if (tests && (reference !== state.reference || testMask !== state.testMask)) {
      gl.stencilFunc(gl.EQUAL, reference, testMask);
    }
    this.#colors = colors;
    state.reference = reference;
    state.testMask = testMask;
    if (!tests) return;
    if (colors) operation = gl.KEEP;
    else if (writeMask !== state.writeMask) gl.stencilMask((state.writeMask = writeMask));
    if (operation !== state.operation) gl.stencilOp(gl.KEEP, gl.KEEP, operation);
    state.operation = operation;
  }

  #switch(feature: number, on: boolean): void {
    if (on) this.#gl.enable(feature);
    else this.#gl.disable(feature);
  }
}
