import { Node, Sprite, VideoTexture } from 'copra';

/** A silent film that loops and fills the screen. Where no video plays, as in Node, it is empty. */
export class VideoBackdrop extends Node {
  readonly #url: string;
  #video: HTMLVideoElement | undefined;

  constructor(url: string) {
    super();
    this.#url = url;
  }

  override onEnter(): void {
    super.onEnter();
    if (typeof document === 'undefined') return;
    const video = (this.#video = document.createElement('video'));
    Object.assign(video, {
      crossOrigin: 'anonymous',
      src: this.#url,
      muted: true,
      loop: true,
      playsInline: true,
    });
    // A phone that saves power refuses to play, and the plain sky will do.
    video.play().then(
      () => this.#show(video),
      () => {},
    );
  }

  override onExit(): void {
    this.#video?.pause();
    super.onExit();
  }

  #show(video: HTMLVideoElement): void {
    const film = new Sprite(new VideoTexture(video, { filter: 'linear' }));
    film.setAnchorPoint(0, 0);
    film.schedule(() => film.setContentSize(this.getDirector()!.getWinSize()));
    this.addChild(film);
  }
}
