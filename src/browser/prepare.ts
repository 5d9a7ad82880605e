import type { Director } from '../director/director.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { faultMark, throwFaults } from '../support/faults.ts';
import { MIN_TEXTURES } from '../webgl/units.ts';

/**
 * Uploads textures and compiles the usual shaders now, so that the first frame to need them does not
 * stall. Call it behind a loading screen. A texture stays uploaded for as long as it is retained, as
 * loaded ones are. Without a view it does nothing.
 */
export function prepareDrawing(director: Director, textures: Iterable<Texture2D> = []): void {
  const drawer = director.getView()?.getPainter?.()?.drawer;
  if (!drawer) return;
  const mark = faultMark();
  for (const texture of textures) drawer.bind(texture, 0);
  for (const feed of ['table', 'stream'] as const) {
    for (const textureCount of [1, 4, MIN_TEXTURES])
      drawer.programs.get(feed, textureCount, false, drawer.geometry?.places[feed]);
  }
  drawer.forgetState();
  throwFaults(mark);
}
