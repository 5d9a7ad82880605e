import {
  BlendFunc,
  type Color3B,
  DelayTime,
  EaseBackOut,
  EaseCubicActionOut,
  FadeIn,
  FadeOut,
  type FiniteTimeAction,
  MoveBy,
  Node,
  ParticleSystemQuad,
  type Point,
  RemoveSelf,
  ScaleTo,
  Sequence,
  Spawn,
  Sprite,
} from 'copra';
import { lettering, MIDDLE, PALETTE } from '../look.ts';

/** All that is only for show. Each thing removes itself. */
export class Effects extends Node {
  /** @param size 1 suits a small enemy. */
  explode(at: Point, size: number): void {
    for (const file of ['game/fireball.plist', 'game/sparks.plist']) {
      const burst = new ParticleSystemQuad(file);
      burst.setAutoRemoveOnFinish(true);
      burst.setPosition(at);
      burst.setScale(size);
      this.addChild(burst);
    }
    this.#bloom('flare', at, PALETTE.ice, 2 * size, 0.2);
    this.ripple(at, PALETTE.coral, 80 * size, 0.35);
  }

  spark(at: Point): void {
    this.#bloom('flare', at, PALETTE.teal, 0.8, 0.14);
  }

  ripple(at: Point, color: Color3B, radius: number, seconds: number): void {
    this.#bloom('shockwave', at, color, radius / 100, seconds);
  }

  /** A word or a number that rises and fades. */
  float(text: string, at: Point, color: Color3B): void {
    const rise = new EaseCubicActionOut(new MoveBy(0.6, { x: 0, y: 60 }));
    this.#show(lettering(text, 26, color), at, rise, new FadeOut(0.25));
  }

  announce(title: string, heading: string, color: Color3B): void {
    const lines = [
      { label: lettering(heading, 32, color), y: 850 },
      { label: lettering(title, 66), y: 780 },
    ];
    for (const { label, y } of lines) {
      label.setOpacity(0);
      label.setScale(1.6);
      const land = new Spawn(new FadeIn(0.25), new EaseBackOut(new ScaleTo(0.45, 1)));
      this.#show(label, { x: MIDDLE, y }, land, new DelayTime(1.7), new FadeOut(0.4));
    }
  }

  #bloom(picture: string, at: Point, color: Color3B, scale: number, seconds: number): void {
    const light = new Sprite(picture);
    light.setBlendFunc(BlendFunc.ADDITIVE);
    light.setColor(color);
    light.setScale(scale / 5);
    this.#show(
      light,
      at,
      new Spawn(new EaseCubicActionOut(new ScaleTo(seconds, scale)), new FadeOut(seconds)),
    );
  }

  #show(node: Node, at: Point, ...life: FiniteTimeAction[]): void {
    node.setPosition(at);
    node.runAction(new Sequence(...life, new RemoveSelf()));
    this.addChild(node);
  }
}
