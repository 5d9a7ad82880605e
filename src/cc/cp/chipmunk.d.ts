declare module 'chipmunk' {
  /** The package has no types of its own. */
  const chipmunk: Record<string, unknown>;
  export default chipmunk;
}
