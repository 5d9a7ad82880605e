/** A Cocos Studio scene: edge layout, two copies of a nested scene, named clips, frame events and the editor's callbacks. */
import { Text } from 'copra';
import { CSLoader } from 'copra/studio';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

export default async function ({ scene }: Setup): Promise<void> {
  const file = art('studio/title.json');
  await CSLoader.load(file);

  const timeline = CSLoader.createTimeline(file);
  const handlers = {
    enter: () => timeline.play('enter', false),
    roll: () => timeline.play('roll', false),
  };
  const title = CSLoader.createNodeWithVisibleSize(file, { handlers });
  scene.addChild(title);
  title.runAction(timeline);

  timeline.setFrameEventCallFunc((frame) => {
    const card = frame.getNode().getParent()!;
    card.getChildByName('Status', Text)!.setString(frame.getEvent());
  });
  handlers.enter();
}
