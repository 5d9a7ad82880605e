import { Texture2D } from './texture.ts';

/** A texture that is drawn into. Its pixels are only on the GPU, and its source is a bare size. */
export class TargetTexture extends Texture2D {}
