import { Texture2D } from './texture.ts';

/** A texture that is drawn into. Its pixels are on the GPU, and its source is a bare size or a copy of them. */
export class TargetTexture extends Texture2D {}
