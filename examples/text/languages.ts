/**
 * Any language
 *
 * One label wraps any script by the Unicode rules: Chinese and Japanese, right-to-left and joined
 * scripts, and emoji.
 */
import { Director, Label, LayerColor, Scene, WebGLView } from 'copra';
import { ControlPanel } from 'copra/inspector';

const SAMPLES = [
  'AVAST! Twenty naïve, well-meaning pirates “borrowed” the office waffle iron.',
  '勇者推开了古老的大门，里面一片漆黑。“有人吗？”他小声问道。',
  '「ちょっと待って！」と彼女は言った。チェックポイントは、すぐそこだ。',
  'مرحبا أيها البطل! لديك 25 عملة (ذهبية) في حقيبة Copra الخاصة بك.',
  'שלום גיבור! יש לך 25 מטבעות (זהב) בתיק, והדרך עוד ארוכה.',
  'योद्धा ने प्राचीन द्वार खोला और भीतर प्रवेश किया।',
  'นักรบเปิดประตูโบราณและเดินเข้าไปในความมืดอย่างเงียบเชียบ',
  'Привет! Γειά σου! 안녕하세요! 🎮 👩‍🚀 🇯🇵 👍🏽 ❤️',
];

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 660, height: 600 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

const cards = SAMPLES.map((text, i) => {
  const card = new LayerColor({ r: 40, g: 47, b: 70 });
  card.setPosition(14 + (i % 2) * 322, 452 - Math.floor(i / 2) * 146);
  const label = new Label(text, 'sans-serif', 21);
  label.setAnchorPoint(0, 0);
  label.setPosition(12, 0);
  label.setVerticalAlignment('center');
  card.addChild(label);
  scene.addChild(card);
  return { card, label };
});

function resize(width: number): void {
  for (const { card, label } of cards) {
    card.setContentSize(width + 24, 134);
    label.setDimensions(width, 134);
  }
}
resize(286);

const panel = new ControlPanel(director);
panel.slider('Width', 170, 286, 286, resize);
panel.choice('Alignment', ['start', 'left', 'center', 'right'], (alignment) => {
  for (const { label } of cards) label.setAlignment(alignment);
});
