/**
 * Each hook has two halves here. The first calls the overridable method, once. The second is what
 * `super` does: it passes the hook down the tree. The first half runs the second if the override did
 * not, so a hook that throws, or that edits the tree, cannot leave a subtree half entered.
 */
import { faultMark, holdFault, throwFaults } from '../support/faults.ts';
import {
  CLEANUP_CALLED,
  CLEANUP_PASSED,
  DETACHING,
  ENTERED,
  FINISH_CALLED,
  FINISH_PASSED,
  INITIALISED,
  LEAVE_CALLED,
  LEAVE_PASSED,
  OPEN,
  RUNNING,
} from './life.ts';
import type { Row } from './row.ts';
import type { ScriptEvent } from './script.ts';
import { attachWork, resumeWork } from './work.ts';

export function initialise(row: Row): void {
  if (row.life & INITIALISED) return;
  row.life |= INITIALISED;
  if (row.node.init() === false) {
    throw new Error(`init() of ${row.node.getDescription()} returned false.`);
  }
}

export function enter(row: Row): void {
  if (row.life & ENTERED) return;
  if ((row.life & INITIALISED) === 0) {
    try {
      initialise(row);
    } catch (error) {
      holdFault(error);
    }
  }
  if (row.life & ENTERED || !row.stage) return;
  row.life = (row.life & DETACHING) | INITIALISED | ENTERED;
  try {
    row.node.onEnter();
  } catch (error) {
    holdFault(error);
  }
  passEnter(row);
}

export function passEnter(row: Row): void {
  if ((row.life & (ENTERED | OPEN)) !== ENTERED) return;
  row.life |= OPEN;
  row.extras?.components?.settle();
  // A child's hook may add a sibling, so go round until nobody new has arrived.
  for (let seen = 0; row.children && seen !== row.children.arrivals;) {
    seen = row.children.arrivals;
    forEachChild(row, enter, ENTERED, ENTERED);
  }
  if ((row.life & ENTERED) === 0) return;
  row.life |= RUNNING;
  resumeWork(row);
  attachWork(row);
  report(row, 'enter');
}

export function finishEntering(row: Row): void {
  if ((row.life & (ENTERED | RUNNING | FINISH_CALLED)) !== (ENTERED | RUNNING)) return;
  row.life |= FINISH_CALLED;
  try {
    row.node.onEnterTransitionDidFinish();
  } catch (error) {
    holdFault(error);
  }
  passFinishEntering(row);
}

export function passFinishEntering(row: Row): void {
  if ((row.life & (ENTERED | FINISH_CALLED | FINISH_PASSED)) !== (ENTERED | FINISH_CALLED)) return;
  row.life |= FINISH_PASSED;
  forEachChild(row, finishEntering, ENTERED, ENTERED);
  report(row, 'enterTransitionFinish');
}

export function startLeaving(row: Row): void {
  if ((row.life & (ENTERED | LEAVE_CALLED)) !== ENTERED) return;
  row.life |= LEAVE_CALLED;
  try {
    row.node.onExitTransitionDidStart();
  } catch (error) {
    holdFault(error);
  }
  passStartLeaving(row);
}

export function passStartLeaving(row: Row): void {
  if ((row.life & (ENTERED | LEAVE_CALLED | LEAVE_PASSED)) !== (ENTERED | LEAVE_CALLED)) return;
  row.life |= LEAVE_PASSED;
  forEachChild(row, startLeaving, LEAVE_PASSED, LEAVE_PASSED);
  report(row, 'exitTransitionStart');
}

export function exit(row: Row): void {
  startLeaving(row);
  // Without LEAVE_CALLED, a hook has put the node back and it has entered anew.
  if ((row.life & (ENTERED | LEAVE_CALLED)) === (ENTERED | LEAVE_CALLED)) {
    row.life &= ~ENTERED;
    try {
      row.node.onExit();
    } catch (error) {
      holdFault(error);
    }
  }
  passExit(row);
}

export function passExit(row: Row): void {
  if ((row.life & (ENTERED | OPEN)) !== OPEN) return;
  row.extras?.components?.settle();
  if (row.life & ENTERED) return;
  row.life &= ~RUNNING;
  attachWork(row);
  forEachChild(row, exit, ENTERED, 0);
  if ((row.life & (ENTERED | OPEN)) !== OPEN) return;
  row.life &= ~OPEN;
  report(row, 'exit');
}

/** Rows cleaned up in the removal under way, however its hooks nest further removals. */
const cleaned: Row[] = [];
let removals = 0;

export function beginRemoval(): void {
  removals++;
}

export function endRemoval(): void {
  if (--removals > 0) return;
  for (let row = cleaned.pop(); row; row = cleaned.pop()) {
    row.life &= ~(CLEANUP_CALLED | CLEANUP_PASSED);
  }
}

export function cleanup(row: Row): void {
  if (row.life & CLEANUP_CALLED) return;
  beginRemoval();
  row.life |= CLEANUP_CALLED;
  cleaned.push(row);
  try {
    row.node.cleanup();
  } catch (error) {
    holdFault(error);
  }
  if (row.life & CLEANUP_CALLED) stopWork(row);
  endRemoval();
}

/** What `super.cleanup()` does. A game may also call it on its own. */
export function passCleanup(row: Row): void {
  if (row.life & CLEANUP_CALLED) return stopWork(row);
  const mark = faultMark();
  beginRemoval();
  cleaned.push(row);
  stopWork(row);
  endRemoval();
  throwFaults(mark);
}

function stopWork(row: Row): void {
  if (row.life & CLEANUP_PASSED) return;
  row.life |= CLEANUP_PASSED;
  report(row, 'cleanup');
  row.extras?.actions?.drop();
  row.extras?.schedule?.cleanUp();
  forEachChild(row, cleanup, CLEANUP_PASSED, CLEANUP_PASSED);
}

/** Walks the children as they stand, while the parent's `life & mask` stays `expected`. */
function forEachChild(row: Row, hook: (child: Row) => void, mask: number, expected: number): void {
  if (!row.children) return;
  for (const child of row.children.snapshot()) {
    if ((row.life & mask) !== expected) return;
    if (child.parent === row) hook(child);
  }
}

function report(row: Row, event: ScriptEvent): void {
  row.extras?.scope?.follow?.(event);
  try {
    row.extras?.script?.handleEvent?.(row.node, event);
  } catch (error) {
    holdFault(error);
  }
}
