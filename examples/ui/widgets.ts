/**
 * A settings page
 *
 * Widgets that need no art, and a modal dialog. Work them by pointer, by Tab and the arrow keys,
 * by gamepad or by screen reader.
 */
import {
  Button,
  CheckBox,
  Director,
  EventListenerKeyboard,
  HBox,
  KeyCode,
  RelativeBox,
  ResolutionPolicy,
  SafeArea,
  Scene,
  setTheme,
  Slider,
  Text,
  VBox,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 400, height: 460 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
setTheme({ fontSize: 20, height: 48 });

function card(): VBox {
  const box = new VBox({ width: 376, height: 0 });
  box.setPadding(24);
  box.setSpacing(12);
  box.setBackGroundColor({ r: 38, g: 44, b: 66 }, 20);
  return box;
}

function buttons(parent: VBox, ...each: Button[]): void {
  const row = parent.place(new HBox(), { stretch: true, margin: { top: 8 } });
  row.setSpacing(12);
  for (const button of each) row.place(button, { grow: 1 });
  each[0].requestFocus();
}

const screen = new SafeArea();
scene.addChild(screen);
const page = screen.place(card(), { align: 'center' });
const heading = page.place(new Text('Settings', undefined, 32));

const sliders = ['Music', 'Effects'].map((name) => {
  const row = page.place(new HBox(), { stretch: true });
  row.setAlignment('center');
  row.place(new Text(name)).setContentSize(90, 0);
  const slider = row.place(new Slider(), { grow: 1 });
  slider.setAccessibleName(name);
  return slider;
});
const shakes = page.place(CheckBox.createWithTitle('Shake the screen'));
const stats = page.place(CheckBox.createWithTitle('Show the frame rate'));
buttons(
  page,
  Button.createWithTitle('Save', () => heading.setString('Saved')),
  Button.createWithTitle('Reset', askToReset),
);

function reset(): void {
  heading.setString('Settings');
  sliders[0].setPercent(70);
  sliders[1].setPercent(35);
  shakes.setSelected(true);
  stats.setSelected(false);
}
reset();

function askToReset(): void {
  const veil = screen.place(new RelativeBox(), { stretch: true });
  veil.setBackGroundColor({ r: 0, g: 0, b: 0, a: 170 });
  veil.setModal(true);
  const close = (): void => veil.removeFromParent();
  const confirm = (): void => {
    reset();
    close();
  };

  const dialog = veil.place(card(), { align: 'center' });
  dialog.place(new Text('Reset every setting?', undefined, 26));
  buttons(dialog, Button.createWithTitle('Cancel', close), Button.createWithTitle('Yes', confirm));

  // The listener belongs to the veil, and goes with it.
  const keys = new EventListenerKeyboard();
  keys.onKeyPressed = (code) => code === KeyCode.KEY_ESCAPE && close();
  director.getEventDispatcher().addEventListenerWithSceneGraphPriority(keys, veil);
}
