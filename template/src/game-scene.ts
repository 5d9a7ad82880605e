import { Color3B, DrawNode, EaseBackOut, Label, MoveTo, Scene } from 'copra';

const RADIUS = 50;

/** Tap the ball as it hops about. */
export class GameScene extends Scene {
  readonly ball = new DrawNode();
  readonly #scoreLabel = new Label('Tap the ball', 'sans-serif', 48);
  score = 0;

  override init(): void {
    const { width, height } = this.getContentSize();
    this.#scoreLabel.setPosition(width / 2, height - 60);
    this.addChild(this.#scoreLabel);

    const { ball } = this;
    ball.drawDot({ x: RADIUS, y: RADIUS }, RADIUS, Color3B.ORANGE);
    ball.setContentSize(2 * RADIUS, 2 * RADIUS);
    ball.setAnchorPoint(0.5, 0.5);
    ball.setPosition(width / 2, height / 2);
    ball.on('tap', () => this.#hit());
    this.addChild(ball);
  }

  #hit(): void {
    this.#scoreLabel.setString(`Score: ${++this.score}`);
    const { random } = this.getDirector()!;
    const { width, height } = this.getContentSize();
    const place = { x: random.range(0.15, 0.85) * width, y: random.range(0.15, 0.7) * height };
    this.ball.stopAllActions();
    this.ball.runAction(new EaseBackOut(new MoveTo(0.4, place)));
  }
}
