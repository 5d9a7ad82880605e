/** The most calls that one timer, or rounds that one repeat, makes to catch up with one long frame. */
export const MAX_CATCH_UP = 1000;

/** Work that starts work joins the same frame through this many links. The rest waits a frame. */
export const MAX_CHAIN = 100;

/** Seconds. Sixty steps of 1/60 fall short of 1 by rounding; this much counts as arrived. */
export const TIME_EPSILON = 1e-9;

/** Actions inside actions are walked by recursion. This many levels fit any JavaScript stack. */
export const MAX_NESTING = 1000;
