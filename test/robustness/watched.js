// Node classes that hold their hooks to the rules, and let a `Chaos` meddle from inside each.
import * as copra from 'copra';

/** The states in which each hook may be called, and the state it leads to. */
const HOOKS = {
  onEnter: [['out'], 'entered'],
  onEnterTransitionDidFinish: [['entered'], 'finished'],
  onExitTransitionDidStart: [['entered', 'finished'], 'leaving'],
  onExit: [['leaving'], 'out'],
};

function watch(chaos, Base) {
  class Watched extends Base {
    state = 'out';
    /** By key, the callbacks that the model has not seen stopped. */
    jobs = new Map();
    /** For a stencil, its clip. */
    host = null;

    update(dt) {
      chaos.require(this.jobs.has('update'), 'a stopped update was called');
      chaos.require(this.isRunning(), 'an update was called off stage');
      super.update(dt);
      chaos.meddle('update', this);
    }

    cleanup() {
      // Only the first cleanup of a removal stops the node's work.
      const doomed = [...this.jobs].filter(([key]) => /timer|action|update/.test(key));
      chaos.meddle('cleanup', this);
      for (const [key, job] of doomed) if (this.jobs.get(key) === job) this.jobs.delete(key);
      super.cleanup();
    }
  }
  for (const [hook, [from, to]] of Object.entries(HOOKS)) {
    Watched.prototype[hook] = function () {
      chaos.require(
        from.includes(this.state),
        `${hook} was called on a node that is ${this.state}`,
      );
      this.state = to;
      chaos.meddle(hook, this);
      Base.prototype[hook].call(this);
      chaos.meddle(hook, this);
    };
  }
  return Watched;
}

export function watchedClasses(chaos) {
  const Sprite = watch(chaos, copra.Sprite);
  return {
    Scene: watch(chaos, copra.Scene),
    Sprite,
    Clip: watch(chaos, copra.ClippingNode),
    RectangleClip: watch(chaos, copra.ClippingRectangleNode),
    Effect: watch(chaos, copra.EffectNode),
    Grid: watch(chaos, copra.NodeGrid),
    Drawing: class extends Sprite {
      draw(...args) {
        super.draw(...args);
        chaos.meddle('draw', this);
      }
    },
    Visiting: class extends Sprite {
      visit(...args) {
        chaos.meddle('visit', this);
        super.visit(...args);
      }
    },
    Component: class extends copra.Component {
      removed = false;

      onRemove() {
        this.removed = true;
      }

      onEnter() {
        this.#hear(true);
      }

      onExit() {
        this.#hear(false);
      }

      update() {
        this.#hear();
      }

      #hear(entered) {
        chaos.require(!this.removed, 'a removed component was called');
        if (entered !== undefined) {
          chaos.require(entered !== this.entered, 'a component had the same hook twice');
          this.entered = entered;
        }
        chaos.meddle('component', this.getOwner());
      }
    },
  };
}
