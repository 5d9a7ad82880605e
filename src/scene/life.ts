/** The bits of `Row.life`. A hook's bit is set before the hook is called, so none is called twice. */
export const INITIALISED = 1 << 0;
/** From the call of `onEnter` to the call of `onExit`. */
export const ENTERED = 1 << 1;
/** From when the children start to enter until they have all exited. */
export const OPEN = 1 << 2;
/** What `isRunning` reports. */
export const RUNNING = 1 << 3;
/** `onEnterTransitionDidFinish` has been called, and has been passed on to the children. */
export const FINISH_CALLED = 1 << 4;
export const FINISH_PASSED = 1 << 5;
/** The same for `onExitTransitionDidStart`. */
export const LEAVE_CALLED = 1 << 6;
export const LEAVE_PASSED = 1 << 7;
/** The same for `cleanup`, within one removal. */
export const CLEANUP_CALLED = 1 << 8;
export const CLEANUP_PASSED = 1 << 9;
/** Its removal from its parent has begun. */
export const DETACHING = 1 << 10;
