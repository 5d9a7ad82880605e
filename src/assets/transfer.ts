/** The state of one download, or with no name a group of them. It outlives the bytes. */
export class Transfer {
  /** Of the file in the store. */
  readonly name: string;
  /** Bytes. */
  received = 0;
  /** Bytes, or 0 while that is unknown. */
  size = 0;
  state: 'running' | 'done' | 'failed' = 'running';
  readonly parts = new Set<Transfer>();
  /** Called with this when its numbers change, and with each new part. */
  readonly watchers = new Set<(changed: Transfer) => void>();

  constructor(name = '') {
    this.name = name;
  }

  add(part: Transfer): void {
    this.parts.add(part);
    for (const watcher of this.watchers) watcher(part);
  }

  update(change: Partial<Pick<Transfer, 'received' | 'size' | 'state'>>): void {
    Object.assign(this, change);
    for (const watcher of this.watchers) watcher(this);
  }
}
