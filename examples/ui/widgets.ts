/** A settings page with no art. Work it by pointer, by Tab and the arrows, by gamepad or by screen reader. It keeps to the safe area. */
import { Button, CheckBox, HBox, Layout, SafeArea, Slider, Text, VBox } from 'copra';
import type { Setup } from '../gallery/example.ts';

const CARD = { r: 38, g: 44, b: 62 };

export default function ({ scene }: Setup): void {
  const screen = new SafeArea();
  scene.addChild(screen);
  const status = screen.place(new Text('Nothing is saved'), { align: 'bottom-left', margin: 24 });

  const page = screen.place(card(), { align: 'center' });
  page.place(new Text('Settings', undefined, 36));
  page.place(volume('Music', 70), { stretch: true });
  page.place(volume('Effects', 35), { stretch: true });
  page.place(CheckBox.createWithTitle('Shake the screen', true));
  page.place(CheckBox.createWithTitle('Show the frame rate'));

  const buttons = page.place(new HBox());
  buttons.setSpacing(16);
  buttons.place(Button.createWithTitle('Save', () => status.setString('Saved'))).requestFocus();
  buttons.place(Button.createWithTitle('Reset', confirm));
  buttons.place(Button.createWithTitle('Share')).setEnabled(false);

  function confirm(): void {
    const veil = screen.place(new Layout(Layout.Type.RELATIVE), { stretch: true });
    veil.setBackGroundColor({ r: 0, g: 0, b: 0, a: 160 });
    veil.setModal(true);
    const dialog = veil.place(card(), { align: 'center' });
    dialog.setAlignment('center');
    dialog.place(new Text('This is a modal dialog.'));
    dialog.place(Button.createWithTitle('Close', () => veil.removeFromParent()));
  }
}

function card(): VBox {
  const box = new VBox();
  box.setPadding(32);
  box.setSpacing(18);
  box.setBackGroundColor(CARD, 20);
  return box;
}

function volume(name: string, percent: number): HBox {
  const row = new HBox();
  row.setAlignment('center');
  row.place(new Text(name)).setContentSize(120, 40);
  const slider = row.place(new Slider(), { grow: 1 });
  const figure = row.place(new Text(String(percent)));
  figure.setContentSize(60, 40);
  figure.setTextHorizontalAlignment('right');
  slider.setAccessibleName(name);
  slider.setPercent(percent);
  slider.addEventListener(() => figure.setString(slider.getPercent()));
  return row;
}
