declare const carries: unique symbol;

/**
 * The name of a custom event, with the type of its data. Any string will do where that is not wanted.
 * @example const SCORED: EventName<{ points: number }> = 'scored';
 */
export type EventName<Data = unknown> = string & { readonly [carries]?: Data };
