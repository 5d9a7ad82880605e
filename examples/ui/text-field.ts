/** Text fields stand on real inputs, so input methods, selection, paste and phone keyboards work. What is typed is only ever text. */
import { Button, SafeArea, Text, TextField, VBox } from 'copra';
import type { Setup } from '../gallery/example.ts';

export default function ({ scene }: Setup): void {
  const screen = new SafeArea();
  scene.addChild(screen);
  const form = screen.place(new VBox({ width: 560, height: 0 }), { align: 'center' });
  form.setPadding(32);
  form.setSpacing(20);
  form.setBackGroundColor({ r: 38, g: 44, b: 62 }, 20);

  const greeting = form.place(new Text('Who is flying?', undefined, 36));
  const name = form.place(new TextField('Name, up to 12 letters'), { stretch: true });
  name.setMaxLength(12);
  const code = form.place(new TextField('Room code'), { stretch: true });
  code.setPasswordEnabled(true);
  code.setInputMode(TextField.InputMode.NUMERIC);
  code.setString('2468');
  const join = form.place(Button.createWithTitle('Join', greet), { align: 'right' });
  join.setEnabled(false);

  name.addEventListener((_, type) => {
    join.setEnabled(name.getString() !== '');
    if (type === TextField.EventType.RETURN) greet();
  });

  function greet(): void {
    greeting.setString(`Hello, ${name.getString()}`);
  }
}
