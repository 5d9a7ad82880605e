// Frames of C and of the engine's own Lua are named in square brackets, and are passed over.
const PLACE = /^\t?([^[\s][^\n]*?):(\d+):/m;

/**
 * An error that no script caught. Its message ends with the traceback, and its `cause` is what
 * JavaScript threw, if it did.
 */
export class LuaError extends Error {
  override readonly name = 'LuaError';
  /** What Lua said, such as `game.lua:12: attempt to index a nil value`. */
  readonly reason: string;
  /** Empty when memory ran out. */
  readonly traceback: string;
  readonly script: string | null;
  readonly line: number | null;

  constructor(reason: string, traceback = '', options?: ErrorOptions) {
    super(traceback ? `${reason}\n${traceback}` : reason, options);
    const place = PLACE.exec(reason) ?? PLACE.exec(traceback);
    this.reason = reason;
    this.traceback = traceback;
    this.script = place && place[1];
    this.line = place && Number(place[2]);
  }
}
