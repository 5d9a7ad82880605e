/**
 * Menus and skinned widgets
 *
 * A `Menu` of label, toggle and image items, and widgets that wear art. Slide a finger from one
 * item to the next, or use the arrow keys.
 */
import {
  assets,
  Button,
  CheckBox,
  Director,
  HBox,
  LayerGradient,
  Menu,
  MenuItemFont,
  MenuItemImage,
  MenuItemToggle,
  Rect,
  ResolutionPolicy,
  SafeArea,
  Scene,
  Slider,
  Text,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 420, height: 560 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const status = new Text('Choose something');
const say = (words: string) => () => status.setString(words);

const locked = new MenuItemFont('Continue');
locked.setEnabled(false);
const levels = ['Easy', 'Normal', 'Hard'].map((name) => new MenuItemFont(name));
const difficulty = MenuItemToggle.createWithCallback(say('Difficulty changed'), levels);
const crate = new MenuItemImage('crate.png', say('A crate'));
crate.setAccessibleName('Crate');
const menu = new Menu(new MenuItemFont('New game', say('Off we go')), locked, difficulty, crate);
menu.alignItemsVerticallyWithPadding(16);
menu.setPositionNormalized({ x: 0.5, y: 0.62 });

const button = new Button('button.png');
button.setScale9Enabled(true);
button.setCapInsets(new Rect(20, 20, 56, 8));
button.setTitleText('Nine slices');
button.setPressedActionEnabled(true);
button.addClickEventListener(say('A button'));
const box = new CheckBox('block.png', 'heart.png');
box.setTitleText('Hearts');
box.setSelected(true);
const slider = new Slider('button.png', 'star.png');
slider.setAccessibleName('Stars');
slider.setContentSize(340, 64);
slider.setPercent(60);

const screen = new SafeArea();
screen.place(status, { align: 'top', margin: 24 }).setTextColor({ r: 255, g: 208, b: 84 });
screen.place(slider, { align: 'bottom', margin: 20 });
const row = screen.place(new HBox(), { relativeTo: slider, side: 'above', margin: 12 });
row.setAlignment('center');
row.setSpacing(20);
row.place(button);
row.place(box);

scene.addChild(new LayerGradient({ r: 24, g: 28, b: 70 }, { r: 96, g: 52, b: 110 }));
scene.addChild(screen);
scene.addChild(menu);
