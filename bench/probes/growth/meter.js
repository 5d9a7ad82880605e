// Times the jobs on one director. It is handed the engine, as `c`, so that it runs on any build.
import { featureJobs } from './features.js';
import { fileJobs } from './files.js';
import { nodeJobs } from './nodes.js';
import { propsFor } from './props.js';
import { widgetJobs } from './widgets.js';
import { workJobs } from './work.js';

const DT = 1 / 60;
/** Each stage lasts this many milliseconds, within a least and a most number of rounds. */
const WARM_UP = { ms: 30, least: 2, most: 30 };
const TIMED = { ms: 70, least: 5, most: 100 };

/**
 * A job takes a size, builds on a running scene, and returns what to do in each round. If that has
 * a `prepare`, it comes before each round, off the clock, with a frame of its own.
 */
export function meterFor(c, director, rest = () => {}) {
  const props = propsFor(c, director);
  const areas = [nodeJobs, workJobs, featureJobs, widgetJobs, fileJobs];
  const table = Object.assign({}, ...areas.map((jobsOf) => jobsOf(c, props)));
  const frame = () => director.mainLoop(DT);

  let act;
  let round;

  async function stage(name, size) {
    director.replaceScene(new c.Scene());
    frame();
    act = await table[name](size);
    round = 0;
    frame();
    await play(WARM_UP);
  }

  /** Milliseconds for each round of the job on stage. */
  async function play({ ms, least, most }) {
    const times = [];
    const end = performance.now() + ms;
    while (times.length < least || (times.length < most && performance.now() < end)) {
      if (act.prepare) {
        act.prepare();
        frame();
      }
      rest();
      const start = performance.now();
      const pending = act(++round);
      if (pending instanceof Promise) await pending;
      frame();
      times.push(performance.now() - start);
    }
    return times;
  }

  async function measure(name, size) {
    await stage(name, size);
    return play(TIMED);
  }

  const jobs = Object.entries(table).map(([name, { large = 4000, flat = false }]) => ({
    name,
    sizes: [large / 20, large, large * 10],
    flat,
  }));
  return { jobs, stage, play, measure };
}
