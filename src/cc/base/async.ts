/** `cc.async`: lists of jobs that each end by calling back with an error or a result. */
type Done = (error?: unknown, ...results: unknown[]) => void;
type Jobs<T> = readonly T[] | Record<string, T>;
type Task = (...args: never[]) => void;
type Worker<T> = (job: T, key: never, done: Done) => void;

/** The first error ends it. Results have the keys of their jobs. */
function mapLimit<T>(
  jobs: Jobs<T>,
  limit: number,
  work: Worker<T>,
  done?: Done,
  self?: unknown,
): void {
  const isList = Array.isArray(jobs);
  const waiting: [string | number, T][] = isList ? [...jobs.entries()] : Object.entries(jobs);
  const results = (isList ? [] : {}) as Record<string, unknown>;
  let unfinished = waiting.length;
  let hasFailed = false;
  const startNext = (): void => {
    if (hasFailed || waiting.length === 0) return;
    const [key, job] = waiting.shift()!;
    work.call(self, job, key as never, (error, result) => {
      if (hasFailed) return;
      results[key] = result;
      hasFailed = Boolean(error);
      if (hasFailed) done?.call(self, error);
      else if (--unfinished === 0) done?.call(self, null, results);
      else startNext();
    });
  };
  if (unfinished === 0) done?.call(self, null, results);
  for (let lanes = Math.min(limit || Infinity, unfinished); lanes > 0; lanes--) startNext();
}

function runTask(this: unknown, task: Task, _key: never, done: Done): void {
  task.call(this, done as never);
}

export const async = {
  mapLimit,

  map<T>(jobs: Jobs<T>, work: Worker<T>, done?: Done, self?: unknown): void {
    mapLimit(jobs, Infinity, work, done, self);
  },

  series(tasks: Jobs<Task>, done?: Done, self?: unknown): void {
    mapLimit(tasks, 1, runTask, done, self);
  },

  parallel(tasks: Jobs<Task>, done?: Done, self?: unknown): void {
    mapLimit(tasks, Infinity, runTask, done, self);
  },

  /** Each task is given the results of the one before. */
  waterfall(tasks: Jobs<Task>, done?: Done, self?: unknown): void {
    let carried: unknown[] = [];
    const work: Worker<Task> = (task, _key, next) => {
      const keep: Done = (error, ...results) => {
        carried = results;
        next(error);
      };
      task.apply(self, [...carried, keep] as never[]);
    };
    mapLimit(tasks, 1, work, (error) => done?.call(self, error, ...(error ? [] : carried)));
  },
};
