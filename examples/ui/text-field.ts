/**
 * Text fields
 *
 * Text fields stand on real inputs, so input methods, selection, paste and phone keyboards work.
 * What is typed is only ever text.
 */
import {
  Button,
  Director,
  ResolutionPolicy,
  SafeArea,
  Scene,
  Text,
  TextField,
  VBox,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 400, height: 420 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

const screen = new SafeArea();
scene.addChild(screen);
const form = screen.place(new VBox({ width: 376, height: 0 }), { align: 'center' });
form.setPadding(24);
form.setSpacing(18);
form.setBackGroundColor({ r: 38, g: 44, b: 66 }, 20);

const greeting = form.place(new Text('Who is flying?', undefined, 28));
const name = form.place(new TextField('Your name'), { stretch: true });
name.setMaxLength(12);
const code = form.place(new TextField('Room code'), { stretch: true });
code.setPasswordEnabled(true);
code.setInputMode(TextField.InputMode.NUMERIC);
code.setString('2468');
const join = form.place(Button.createWithTitle('Join', greet), { stretch: true });
join.setEnabled(false);

name.addEventListener((_, type) => {
  join.setEnabled(name.getString() !== '');
  if (type === TextField.EventType.RETURN) greet();
});

function greet(): void {
  if (name.getString() !== '') greeting.setString(`Hello, ${name.getString()}`);
}
