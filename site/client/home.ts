// Runs an example at the top of the landing page, while that is in view.
import { addressOf } from './addresses.ts';
import { find, onChoice, press } from './dom.ts';
import { Stage } from './stage.ts';

const [element, choices, play] = [find('#stage'), find('#live'), find('#play')];
const stage = new Stage(element);
let name = choices.querySelector('button')!.value;
let mayMove = !matchMedia('(prefers-reduced-motion: reduce)').matches;

function show(): void {
  press(choices, name);
  find<HTMLAnchorElement>('#source').hash = name;
  const { thumbnail } = find('#live [aria-pressed=true]').dataset;
  stage.prepare(thumbnail && addressOf(thumbnail));
  play.hidden = false;
  if (mayMove) stage.run(name);
  else stage.stop();
}

play.onclick = () => {
  if (element.dataset.state === 'stopped') stage.run(name);
  play.hidden = true;
  stage.focus();
};
onChoice(choices, (chosen) => {
  [name, mayMove] = [chosen, true];
  show();
  stage.focus();
});
new IntersectionObserver((changes) =>
  changes.at(-1)!.isIntersecting ? show() : stage.stop(),
).observe(element);
