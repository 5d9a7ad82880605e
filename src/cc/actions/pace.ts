/** The old engine lost a little time between actions, and games were tuned to the pace that this gave. */
import * as copra from '../../index.ts';
import { isBeforeVersion } from '../app/config.ts';
import { findDirector } from '../app/current.ts';
import { stateOf } from '../nodes/state.ts';

/** Seconds. */
const ROUNDING = 1e-6;

/** The time left over from each round was dropped, so a round lasted whole frames. */
export function inWholeFrames(round: copra.FiniteTimeAction): copra.FiniteTimeAction {
  const frame = findDirector()?.getAnimationInterval() || Infinity;
  const slack = frame - (round.getDuration() % frame);
  const isWhole = !(slack > ROUNDING && slack < frame - ROUNDING);
  return isWhole ? round : new copra.Sequence(round, new copra.DelayTime(slack));
}

/** Before 3.17, a sequence began a frame late if the node's previous action started it as it ended. */
export function paced(action: copra.Action, node: copra.Node): copra.Action {
  if (!isBeforeVersion(17)) return action;
  const own = stateOf(node);
  const previous = own.lastAction;
  const isChained =
    previous instanceof copra.ActionInterval && previous.getTarget() === node && previous.isDone();
  const frame = findDirector()?.getAnimationInterval() ?? 0;
  return (own.lastAction =
    isChained && action instanceof copra.Sequence
      ? new copra.Sequence(new copra.DelayTime(frame), action)
      : action);
}
