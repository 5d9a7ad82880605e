/**
 * Drawing shapes
 *
 * A `DrawNode` keeps its shapes as they were described, so they stay smooth at any scale.
 * Translucent lines are painted once at their joints.
 */
import { Color3B, Color4B, Director, DrawNode, Scene, Vec2, WebGLView } from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 920, height: 620 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

const CORAL = Color3B.fromHex(0xf2695c);
const GOLD = Color3B.fromHex(0xf5c451);
const MINT = Color3B.fromHex(0x5fd3a0);
const SKY = Color3B.fromHex(0x5aa2f5);
const MIST = new Color4B(255, 255, 255, 130);

const at = (x: number, y: number): Vec2 => new Vec2(x, y);

function star(x: number, y: number, outer: number, inner: number): Vec2[] {
  return Array.from({ length: 10 }, (_, i) => {
    const radius = i % 2 ? inner : outer;
    return at(x + radius * Math.sin((i * Math.PI) / 5), y + radius * Math.cos((i * Math.PI) / 5));
  });
}

const art = new DrawNode(6);
art.setPosition(460, 310);
scene.addChild(art);

art.drawDot(at(-350, 190), 70, CORAL);
art.drawCircle(at(-310, 170), 60, MIST);
art.drawSolidRoundedRect(at(-190, 120), at(0, 260), 28, SKY);
art.drawRoundedRect(at(-170, 100), at(20, 240), 28, MIST);
art.drawPolygon(star(150, 180, 90, 45), GOLD, 2, Color3B.WHITE, [star(150, 180, 40, 18)]);
art.drawSolidCircle(at(350, 185), 75, Math.PI / 2, 6, MINT);

const zigzag = (left: number): Vec2[] =>
  [0, 1, 2, 3, 4].map((i) => at(left + i * 55, i % 2 ? 40 : -50));
art.setLineWidth(24);
art.drawPoly(zigzag(-410), false, MIST);
art.setLineJoin('round');
art.setLineCap('round');
art.drawPoly(zigzag(-120), false, MIST);
art.drawSegment(at(200, -40), at(400, 30), 22, CORAL);

art.setLineWidth(5);
art.drawCubicBezier(at(-420, -250), at(-330, 0), at(-290, -400), at(-190, -130), 60, GOLD);
const stops = [at(-130, -240), at(-80, -130), at(0, -230), at(60, -140), at(120, -250)];
art.drawCardinalSpline(stops, 0, 80, SKY);
art.drawPoints(stops, 12, Color3B.WHITE);
for (let i = 1; i <= 12; i++) {
  art.setLineWidth(i / 4);
  art.drawLine(at(170 + i * 16, -260), at(200 + i * 18, -120), MINT);
}

const panel = new ControlPanel(director);
panel.slider('Scale x', 0.1, 8, 1, (scale) => art.setScaleX(scale));
panel.slider('Scale y', 0.1, 8, 1, (scale) => art.setScaleY(scale));
panel.slider('Rotation', -180, 180, 0, (degrees) => art.setRotation(degrees));
