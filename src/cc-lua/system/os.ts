import { readOutside } from '../../index.ts';
import type { Runtime } from '../runtime.ts';

const DAY_MILLISECONDS = 86_400_000;

/** As `os.date("*t")` gives them, and the offset from UTC in minutes. */
function fieldsOf(seconds: number, isUtc: boolean): object {
  const moment = new Date(Math.floor(seconds) * 1000);
  const offset = isUtc ? 0 : -moment.getTimezoneOffset();
  const date = new Date(moment.getTime() + offset * 60_000);
  const year = date.getUTCFullYear();
  const [winter, summer] = [0, 6].map((month) => -new Date(year, month).getTimezoneOffset());
  return {
    year,
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    hour: date.getUTCHours(),
    min: date.getUTCMinutes(),
    sec: date.getUTCSeconds(),
    wday: date.getUTCDay() + 1,
    yday: Math.floor((date.getTime() - Date.UTC(year)) / DAY_MILLISECONDS) + 1,
    isdst: !isUtc && offset > Math.min(winter, summer),
    offset,
  };
}

/** Defines `os`, and the clock of `socket`. */
export function installOs(runtime: Runtime): void {
  const start = performance.now();
  runtime.runLibrary('system/os', {
    now: () => readOutside('now', () => Date.now() / 1000),
    clock: () => readOutside('clock', () => (performance.now() - start) / 1000),
    fieldsOf,
    timeOf: (...fields: [year: number, month: number]) => new Date(...fields).getTime() / 1000,
  });
}
