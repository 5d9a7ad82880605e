import * as copra from '../../index.ts';

/** The last version whose API this follows. */
export const ENGINE_VERSION = 'Cocos2d-JS v3.17';

export const PI = Math.PI;
export const PI2 = 2 * Math.PI;
export const RAD = Math.PI / 180;
export const DEG = 180 / Math.PI;
export const FLT_MAX = 3.402823466e38;
export const FLT_MIN = 1.175494351e-38;
export const FLT_EPSILON = 2 ** -23;
export const UINT_MAX = 2 ** 32 - 1;
export const REPEAT_FOREVER = Number.MAX_VALUE;
export const INVALID_INDEX: number = -1;
export const NODE_TAG_INVALID: number = -1;
export const ACTION_TAG_INVALID: number = -1;

export const {
  ZERO,
  ONE,
  SRC_COLOR,
  ONE_MINUS_SRC_COLOR,
  SRC_ALPHA,
  ONE_MINUS_SRC_ALPHA,
  DST_ALPHA,
  ONE_MINUS_DST_ALPHA,
  DST_COLOR,
  ONE_MINUS_DST_COLOR,
  SRC_ALPHA_SATURATE,
} = copra.BlendFactor;
export const BLEND_SRC = ONE;
export const BLEND_DST = ONE_MINUS_SRC_ALPHA;

// WebGL's numbers for filters and wrapping.
export const NEAREST = 0x2600;
export const LINEAR = 0x2601;
export const REPEAT = 0x2901;
export const CLAMP_TO_EDGE = 0x812f;
export const MIRRORED_REPEAT = 0x8370;

export const TEXT_ALIGNMENT_LEFT = 0;
export const TEXT_ALIGNMENT_CENTER = 1;
export const TEXT_ALIGNMENT_RIGHT = 2;
export const VERTICAL_TEXT_ALIGNMENT_TOP = 0;
export const VERTICAL_TEXT_ALIGNMENT_CENTER = 1;
export const VERTICAL_TEXT_ALIGNMENT_BOTTOM = 2;

export const LabelAutomaticWidth: number = -1;
export const LABEL_AUTOMATIC_WIDTH = LabelAutomaticWidth;

export const ORIENTATION_PORTRAIT = 1;
export const ORIENTATION_LANDSCAPE = 2;
export const ORIENTATION_AUTO = 3;

export const DENSITYDPI_DEVICE = 'device-dpi';
export const DENSITYDPI_HIGH = 'high-dpi';
export const DENSITYDPI_MEDIUM = 'medium-dpi';
export const DENSITYDPI_LOW = 'low-dpi';

// Games compare `cc._renderType` with these.
export const _RENDER_TYPE_CANVAS = 0;
export const _RENDER_TYPE_WEBGL = 1;
export const _renderType = _RENDER_TYPE_WEBGL;
