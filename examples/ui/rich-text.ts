/** Markup with styles, links, pictures and a live node. Type a name: whatever it holds stays text. Tap the box for the next line. */
import {
  assets,
  RichText,
  RotateBy,
  RepeatForever,
  SafeArea,
  Sprite,
  Text,
  TextField,
  VBox,
} from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

const STYLES =
  '<big><b>Rich</b> <i>text</i></big> has <font color="#ffd054">colours</font>, <small>sizes</small>, ' +
  '<u>rules</u>, <del>errors</del>, <outline color="#c03060" size="2">outlines</outline>, ' +
  '<shadow blurRadius="2">shadows</shadow> and a <glow color="#40e0ff">glow</glow>. ' +
  'Pictures <img src="heart.png" height="26" alt="heart"/> and nodes {star} wrap like letters, and so does ' +
  '<a href="the long link">a link that runs on to the next line</a>.';

const LINES = [
  'Well met, <b>{name}</b>! Bring me three <img src="gem.png" height="30" alt="gems"/> from <a href="the caves">the caves</a>.',
  '你好，<b>{name}</b>！请从<a href="the caves">洞穴</a>里给我带三颗<img src="gem.png" height="30" alt="宝石"/>。',
];

export default async function ({ scene }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));
  const screen = new SafeArea();
  scene.addChild(screen);
  const page = screen.place(new VBox({ width: 760, height: 0 }), { align: 'center' });
  page.setPadding(28);
  page.setSpacing(22);
  page.setBackGroundColor({ r: 62, g: 70, b: 96 }, 20);

  const star = new Sprite('star.png');
  star.setContentSize(32, 32);
  star.runAction(new RepeatForever(new RotateBy(2, 360)));
  const styles = page.place(new RichText(STYLES, { star }), { stretch: true });
  styles.setFontSize(28);

  const box = page.place(new VBox({ width: 0, height: 120 }), { stretch: true });
  box.setPadding(20);
  box.setBackGroundColor({ r: 22, g: 26, b: 40 }, 12);
  const speech = box.place(new RichText(), { stretch: true });
  const name = page.place(new TextField('Your name'), { stretch: true });
  name.setString('<i>Ada</i>');
  const status = page.place(new Text('No link has been followed.'));

  let line = 0;
  const say = (): void => speech.setString(LINES[line], { name: name.getString() });
  name.addEventListener((_, type) => (type === 'insert' || type === 'delete') && say());
  box.setAccessibleName('Next line');
  box.addClickEventListener(() => {
    if (speech.isRevealing()) return speech.finishReveal();
    line = (line + 1) % LINES.length;
    say();
    speech.reveal(20);
  });
  for (const text of [styles, speech])
    text.setOpenUrlHandler((url) => status.setString(`You followed ${url}.`));
  say();
  speech.reveal(60);
}
