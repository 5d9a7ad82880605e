// Files from the editor itself, which cannot be part of this project. They are checked when a copy lies beside it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { AssetStore } from 'copra';
import { CSLoader } from 'copra/studio';
import { expect, test } from 'vitest';
import { headlessGame } from '../support/headless.js';

const FOLDER = fileURLToPath(new URL('../../../shared/editors/studio/', import.meta.url));

const sizeOf = (childrenOf, node) =>
  childrenOf(node).reduce((sum, child) => sum + sizeOf(childrenOf, child), 1);

test.runIf(existsSync(FOLDER))(
  'every real scene is built with all its nodes, and plays',
  async () => {
    const names = readdirSync(FOLDER, { recursive: true }).filter((name) => /json$/i.test(name));
    const store = Object.assign(new AssetStore(), { root: FOLDER });
    // The copy has no fonts and no large files.
    const loader = new CSLoader({ store, onMissing: () => {} });
    const { scene, step, drawn } = headlessGame();
    await loader.load(names);
    expect(names.length).toBeGreaterThan(0);
    for (const name of names) {
      const json = JSON.parse(readFileSync(FOLDER + name, 'utf8').replace(/^\ufeff/, ''));
      const [root, timeline] = [loader.createNode(name), loader.createTimeline(name)];
      expect(
        sizeOf(
          (node) => node.getChildren().filter((child) => child.getComponent('ComExtensionData')),
          root,
        ),
        name,
      ).toBe(
        sizeOf(
          (node) => node.Children ?? node.children ?? [],
          json.widgetTree ?? json.Content.Content.ObjectData,
        ),
      );
      scene.addChild(root);
      root.runAction(timeline);
      timeline.gotoFrameAndPlay(0);
      step({ frames: 3 });
      expect(drawn().length, name).toBeGreaterThan(0);
      root.removeFromParent();
    }
  },
);
