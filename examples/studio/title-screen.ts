/**
 * A Cocos Studio scene
 *
 * A scene as the editor publishes it: edge layout, two copies of a nested scene, named clips,
 * frame events and callbacks.
 */
import { Director, EVENT_WINDOW_RESIZED, ResolutionPolicy, Scene, Text, WebGLView } from 'copra';
import { CSLoader } from 'copra/studio';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 540, height: 640 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

const FILE = 'art/studio/title.json';
await CSLoader.load(FILE);

function build(): void {
  const timeline = CSLoader.createTimeline(FILE);
  const handlers = {
    enter: () => timeline.play('enter', false),
    roll: () => timeline.play('roll', false),
  };
  const title = CSLoader.createNodeWithVisibleSize(FILE, { handlers });
  title.runAction(timeline);
  scene.removeAllChildren();
  scene.addChild(title);

  timeline.setFrameEventCallFunc((frame) => {
    const card = frame.getNode().getParent()!;
    card.getChildByName('Status', Text)!.setString(frame.getEvent());
  });
  handlers.enter();
}

build();
director.getEventDispatcher().addCustomEventListener(EVENT_WINDOW_RESIZED, build);
