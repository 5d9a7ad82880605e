/**
 * Rich text and dialogue
 *
 * Markup with styles, links, pictures and a live node. Tap the dark box for the next line. Type a
 * name: whatever it holds stays text.
 */
import {
  assets,
  Director,
  RepeatForever,
  ResolutionPolicy,
  RichText,
  RotateBy,
  SafeArea,
  Scene,
  setTheme,
  Sprite,
  Text,
  TextField,
  VBox,
  WebGLView,
} from 'copra';

const STYLES =
  '<big><b>Rich</b> <i>text</i></big> has <font color="#ffd054">colours</font>, ' +
  '<small>sizes</small>, <u>rules</u>, <del>errors</del>, ' +
  '<outline color="#c03060" size="2">outlines</outline>, <shadow blurRadius="2">shadows</shadow> ' +
  'and a <glow color="#40e0ff">glow</glow>. Pictures <img src="heart.png" height="24" alt="heart"/> ' +
  'and nodes {star} wrap like letters, and so do <a href="the long link">links that run on</a>.';

const GEM = '<img src="gem.png" height="26" alt="gems"/>';
const LINES = [
  `Well met, <b>{name}</b>! Bring me three ${GEM} from <a href="the caves">the caves</a>.`,
  `你好，<b>{name}</b>！请从<a href="the caves">洞穴</a>里给我带三颗${GEM}。`,
];

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 400, height: 480 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });
setTheme({ fontSize: 20, height: 48 });

const screen = new SafeArea();
scene.addChild(screen);
const page = screen.place(new VBox({ width: 376, height: 0 }), { align: 'center' });
page.setPadding(20);
page.setSpacing(16);
page.setBackGroundColor({ r: 44, g: 51, b: 76 }, 20);

const star = new Sprite('star.png');
star.setContentSize(26, 26);
star.runAction(new RepeatForever(new RotateBy(2, 360)));
const styles = page.place(new RichText(STYLES, { star }), { stretch: true });

const box = page.place(new VBox({ width: 0, height: 112 }), { stretch: true });
box.setPadding(14);
box.setBackGroundColor({ r: 22, g: 26, b: 40 }, 12);
const speech = box.place(new RichText(), { stretch: true });
const name = page.place(new TextField('Your name'), { stretch: true });
name.setMaxLength(16);
name.setString('<i>Pilot</i>');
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
