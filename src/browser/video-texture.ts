import { Texture2D, type TextureOptions } from '../graphics/texture.ts';
import type { SizeLike } from '../math/size.ts';

/** A `<video>` whose size is known. Where there is none, as in Node, a bare size stands in. */
export type VideoSource = HTMLVideoElement | SizeLike;

/**
 * Shows whatever frame a `<video>` is at. The game plays, pauses and seeks the element itself,
 * which need not be in the page. Each frame of the video is uploaded once, and only if it is drawn.
 * For a replay to see the video end in the same frame, send its `ended` event as custom input.
 */
export class VideoTexture extends Texture2D {
  constructor(video: VideoSource, options?: TextureOptions) {
    if (isElement(video) && video.videoWidth === 0) {
      throw new TypeError(
        'VideoTexture: the video has no size yet. Wait for its "loadeddata" event, or for play().',
      );
    }
    super(video, options);
    if (isElement(video)) followFrames(video, new WeakRef(this));
  }
}

function isElement(video: VideoSource): video is HTMLVideoElement {
  return typeof (video as Partial<HTMLVideoElement>)?.videoWidth === 'number';
}

/** A video that plays on does not keep a texture that the game has dropped. */
function followFrames(video: HTMLVideoElement, texture: WeakRef<VideoTexture>): void {
  video.requestVideoFrameCallback(() => {
    const living = texture.deref();
    living?.update();
    if (living) followFrames(video, texture);
  });
}
