import { ResolutionPolicy } from 'copra';
import { doLayout } from 'copra/studio';
import { expect, test } from 'vitest';
import { boxOf, uiGame } from '../ui/game.js';
import { build, node, scene, uiFile, widget, xy } from './scenes.js';

/** Saved at (40, 30), 100 × 60, in a scene of 400 × 300. */
const SAVED = {
  Position: xy(90, 60),
  AnchorPoint: { ScaleX: 0.5, ScaleY: 0.5 },
  Size: xy(100, 60),
  PrePosition: xy(0.225, 0.2),
  PreSize: xy(0.25, 0.2),
  LeftMargin: 40,
  RightMargin: 260,
  BottomMargin: 30,
  TopMargin: 210,
};

test.each([
  [{}, [40, 30, 100, 60]],
  [{ PositionPercentXEnabled: true, PositionPercentYEnable: true }, [130, 90, 100, 60]],
  [{ PercentHeightEnabled: true }, [40, 0, 100, 120]],
  [{ HorizontalEdge: 'RightEdge', VerticalEdge: 'TopEdge' }, [440, 330, 100, 60]],
  [{ HorizontalEdge: 'LeftEdge', PercentWidthEnable: true }, [40, 30, 200, 60]],
  [{ HorizontalEdge: 'BothEdge' }, [130, 30, 100, 60]],
  [{ VerticalEdge: 'BothEdge', StretchHeightEnable: true }, [40, 30, 100, 360]],
  [{ StretchWidthEnable: true }, [40, 30, 200, 60]],
])('in a parent of twice the size, %j gives %j', async (rules, box) => {
  const { root, find } = await build({
    's.json': scene([node('Panel', 'panel', { ...SAVED, ...rules })]),
  });
  expect(boxOf(find('panel'))).toEqual([40, 30, 100, 60]);
  root.setContentSize(800, 600);
  doLayout(root);
  expect(boxOf(find('panel'))).toEqual(box);
});

const FILLS = {
  Size: xy(400, 300),
  PreSize: xy(1, 1),
  PercentWidthEnable: true,
  PercentHeightEnable: true,
};
const corner = node('Panel', 'corner', { Size: xy(10, 10), HorizontalEdge: 'RightEdge' });

test('layout reaches into the pages of a page view', async () => {
  const page = node('Panel', 'page', { Size: xy(400, 300) }, corner);
  const { root, find } = await build({ 's.json': scene([node('PageView', 'pages', FILLS, page)]) });
  root.setContentSize(800, 600);
  doLayout(root);
  expect(find('pages/page/corner').x).toBe(790);
});

test('a scene of the visible size follows the screen, also across a time off stage', async () => {
  const { director, scene: stage } = uiGame({ resolutionPolicy: ResolutionPolicy.NO_BORDER });
  const { loader } = await build({ 's.json': scene([node('Panel', 'panel', FILLS, corner)]) });
  const root = loader.createNodeWithVisibleSize('s.json');
  const right = () =>
    root.getChildByName('panel').getChildByName('corner').convertToWorldSpace({ x: 10, y: 0 }).x;
  function resize(width, height) {
    director.input.send({ type: 'resize', width, height, pixelRatio: 1 });
    director.mainLoop(0);
  }
  expect(right()).toBe(960);
  stage.addChild(root);
  resize(320, 640);
  expect(right()).toBe(640);
  root.removeFromParent();
  resize(640, 640);
  stage.addChild(root);
  expect(right()).toBe(800);
});

const box = (name, layoutParameter, options) =>
  widget('Panel', name, { width: 40, height: 20, layoutParameter, ...options });

test('the percentages of a 1.x file apply at once', async () => {
  const options = {
    positionType: 1,
    positionPercentX: 0.5,
    sizeType: 1,
    sizePercentX: 0.5,
    sizePercentY: 0.1,
  };
  const { find } = await build({
    's.json': uiFile([box('a', null, options)], {}, { designWidth: 800, designHeight: 600 }),
  });
  expect(boxOf(find('a'))).toEqual([200, -30, 400, 60]);
});

test('a 1.x column keeps margins and gravity', async () => {
  const children = [
    box('a', { marginTop: 10, marginLeft: 5 }),
    box('b', { gravity: 6, marginLeft: 5, marginRight: 90 }),
  ];
  const { root } = await build({ 's.json': uiFile(children, { layoutType: 1 }) });
  root.forceDoLayout();
  expect(root.getChildren().map(boxOf)).toEqual([
    [5, 270, 40, 20],
    [185, 250, 40, 20],
  ]);
});

test('a relative panel of 1.x ignores margins at the edges that a child is not pinned to', async () => {
  const children = [box('a', { align: 8, marginDown: 10, marginLeft: 70, marginTop: 200 })];
  const { root } = await build({ 's.json': uiFile(children, { layoutType: 3 }) });
  root.forceDoLayout();
  expect(root.getChildren().map(boxOf)).toEqual([[180, 10, 40, 20]]);
});

test('a child of a relative panel of 1.x goes beside its sibling, but not in a circle', async () => {
  const beside = (name, align, relativeToName) =>
    box(name, { align, relativeToName, relativeName: name, marginLeft: 5, marginTop: 3 });
  const children = [beside('c', 19, 'b'), beside('b', 17, 'a'), beside('a', 5)];
  const { root } = await build({ 's.json': uiFile(children, { layoutType: 3 }) });
  root.forceDoLayout();
  expect(root.getChildren().map(boxOf)).toEqual([
    [230, 117, 40, 20],
    [225, 140, 40, 20],
    [180, 140, 40, 20],
  ]);

  const circle = uiFile([beside('a', 11, 'b'), beside('b', 11, 'a')], { layoutType: 3 });
  await expect(build({ 's.json': circle })).rejects.toThrow('Root/a: it is placed beside itself');
});
