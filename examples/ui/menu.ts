/** A menu of label, toggle and image items, and widgets that wear art. Slide a finger from one item to the next, or use the arrows. */
import {
  assets,
  Button,
  CheckBox,
  HBox,
  Menu,
  MenuItemFont,
  MenuItemImage,
  MenuItemToggle,
  Rect,
  Slider,
  Text,
} from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

export default async function ({ scene }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));
  const status = new Text('Choose something');
  status.setPosition(480, 590);
  const say = (words: string) => () => status.setString(words);

  const locked = new MenuItemFont('Continue');
  locked.setEnabled(false);
  const levels = ['Easy', 'Normal', 'Hard'].map((name) => new MenuItemFont(name));
  const difficulty = MenuItemToggle.createWithCallback(say('Difficulty changed'), levels);
  const crate = new MenuItemImage('crate.png', say('A crate'));
  crate.setAccessibleName('Crate');
  const menu = new Menu(new MenuItemFont('New game', say('Off we go')), locked, difficulty, crate);
  menu.alignItemsVerticallyWithPadding(24);
  menu.setPositionY(370);

  const skinned = new HBox({ width: 960, height: 160 });
  skinned.setAlignment('center');
  skinned.setSpacing(40);
  const button = skinned.place(new Button('button.png'));
  button.setScale9Enabled(true);
  button.setCapInsets(new Rect(20, 20, 56, 8));
  button.setTitleText('Nine slices');
  button.setPressedActionEnabled(true);
  skinned.place(new Slider('button.png', 'star.png')).setContentSize(300, 64);
  const box = skinned.place(new CheckBox('crate.png', 'star.png'));
  box.setTitleText('Stars');
  box.setSelected(true);

  for (const node of [status, menu, skinned]) scene.addChild(node);
}
