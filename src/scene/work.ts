/**
 * A node owns its timers, actions and listeners. They are lent to a director's managers while the
 * node runs, so managers hold nothing of a node that the game has dropped.
 */
import { EventDispatcher } from '../events/dispatcher.ts';
import { ListenerList } from '../events/listener-list.ts';
import * as internal from '../support/internal.ts';
import { ActionList } from '../timing/action-list.ts';
import { ActionManager } from '../timing/action-manager.ts';
import { Schedule } from '../timing/schedule.ts';
import { Scheduler } from '../timing/scheduler.ts';
import { RUNNING } from './life.ts';
import { type Extras, forEachRow, type Row } from './row.ts';

export function needSchedule(row: Row): Schedule {
  const extras = row.needExtras();
  if (!extras.schedule) {
    extras.schedule = new Schedule(row.node);
    attachWork(row);
  }
  return extras.schedule;
}

export function needActions(row: Row): ActionList {
  const extras = row.needExtras();
  if (!extras.actions) {
    extras.actions = new ActionList(row.node);
    attachWork(row);
  }
  return extras.actions;
}

export function needListeners(row: Row): ListenerList {
  const extras = row.needExtras();
  if (!extras.listeners) {
    extras.listeners = new ListenerList(row.node);
    attachWork(row);
  }
  return extras.listeners;
}

/** An extra of the row, or else of its nearest ancestor that has it. */
export function inherited<Key extends keyof Extras>(row: Row | null, key: Key) {
  while (row && !row.extras?.[key]) row = row.parent;
  return row?.extras![key];
}

type WorkKind = 'schedule' | 'actions' | 'listeners';
type Work<Kind extends WorkKind> = NonNullable<Extras[Kind]>;

/** One kind of work, from every node of some subtrees. */
export function workUnder<Kind extends WorkKind>(roots: Row[], kind: Kind): Work<Kind>[] {
  const found: Work<Kind>[] = [];
  for (const root of roots)
    forEachRow(root, ({ extras }) => extras?.[kind] && found.push(extras[kind]));
  return found;
}

/** Until a node has a director, its managers' bulk removals reach its subtree. */
function standIn<Kind extends WorkKind, Manager extends { [internal.waiting]: () => Work<Kind>[] }>(
  manager: Manager,
  row: Row,
  kind: Kind,
): Manager {
  manager[internal.waiting] = () => workUnder([row], kind);
  return manager;
}

export function schedulerOf(row: Row): Scheduler {
  return (
    inherited(row, 'scheduler') ??
    row.lastStage?.director.getScheduler() ??
    (row.needExtras().standInScheduler ??= standIn(new Scheduler(), row, 'schedule'))
  );
}

export function actionManagerOf(row: Row): ActionManager {
  return (
    inherited(row, 'actionManager') ??
    row.lastStage?.director.getActionManager() ??
    (row.needExtras().standInActionManager ??= standIn(new ActionManager(), row, 'actions'))
  );
}

export function dispatcherOf(row: Row): EventDispatcher {
  return (
    row.lastStage?.director.getEventDispatcher() ??
    (row.needExtras().standInDispatcher ??= standIn(new EventDispatcher(), row, 'listeners'))
  );
}

/** Hands what the stand-ins took to the director that the node has just been bound to. */
export function mergeStandIns(row: Row): void {
  const extras = row.extras!;
  const { director } = row.lastStage!;
  extras.standInScheduler?.[internal.mergeInto](director.getScheduler());
  extras.standInActionManager?.[internal.mergeInto](director.getActionManager());
  extras.standInDispatcher?.[internal.mergeInto](director.getEventDispatcher());
  extras.standInScheduler = extras.standInActionManager = extras.standInDispatcher = null;
}

/** Attaches the node's work to its managers if it is running and not paused, or takes it back. */
export function attachWork(row: Row): void {
  const { extras } = row;
  if (!extras) return;
  const running = (row.life & RUNNING) !== 0 && !inherited(row, 'pausesTree');
  extras.schedule?.attach(running ? schedulerOf(row)[internal.queue] : null);
  extras.actions?.attach(running ? actionManagerOf(row)[internal.table] : null);
  extras.listeners?.attach(running ? dispatcherOf(row)[internal.switchboard] : null);
}

export function reattachSubtree(row: Row): void {
  forEachRow(row, attachWork);
}

export function pauseWork(row: Row): void {
  needSchedule(row).paused = needActions(row).paused = needListeners(row).paused = true;
}

export function resumeWork({ extras }: Row): void {
  if (extras?.schedule) extras.schedule.paused = false;
  if (extras?.actions) extras.actions.paused = false;
  if (extras?.listeners) extras.listeners.paused = false;
}
