/** One label wraps any script by the Unicode rules: Chinese and Japanese, right-to-left and joined scripts, and emoji. */
import { Label, LayerColor, type TextHAlignment } from 'copra';
import type { Setup } from '../gallery/example.ts';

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

export default function ({ scene, panel }: Setup): void {
  const cards = SAMPLES.map((text, i) => {
    const card = new LayerColor({ r: 48, g: 56, b: 78 });
    card.setPosition(40 + (i % 2) * 460, 485 - (i >> 1) * 150);
    const label = Label.createWithSystemFont(text, 'sans-serif', 22);
    label.setAnchorPoint(0, 0);
    label.setPosition(10, 0);
    label.setVerticalAlignment('center');
    label.setTextColor({ r: 190, g: 205, b: 235 });
    card.addChild(label);
    scene.addChild(card);
    return { card, label };
  });

  function resize(width: number): void {
    for (const { card, label } of cards) {
      card.setContentSize(width + 20, 130);
      label.setDimensions(width, 130);
    }
  }

  resize(400);
  panel.slider('width', 120, 420, 400, resize);
  panel.choice<TextHAlignment>('alignment', ['start', 'left', 'center', 'right'], (alignment) => {
    for (const { label } of cards) label.setAlignment(alignment);
  });
}
