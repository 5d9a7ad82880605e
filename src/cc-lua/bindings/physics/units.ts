/** Cocos's physics turns in radians, anticlockwise, and copra's in degrees, clockwise. */
const DEGREES = 180 / Math.PI;

export const toDegrees = (radians: number): number => -radians * DEGREES;
export const toRadians = (degrees: number): number => -degrees / DEGREES;
