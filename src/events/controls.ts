import type { Holders } from './holders.ts';
import type { ControllerInput, DeviceInput, KeyInput, MouseInput, TouchInput } from './input.ts';
import type { PadReader } from './pad-reader.ts';

/** A gamepad, for as long as it is connected. */
export interface Pad {
  readonly connection: ControllerInput;
  /** Of the controls that are not at rest, by code. */
  readonly values: Map<number, number>;
}

/** What the player holds. Nothing goes down twice, or moves or comes up without being down. */
export class Controls {
  readonly keys = new Map<string, KeyInput>();
  readonly buttons = new Map<number, MouseInput>();
  readonly touches = new Map<number, TouchInput>();
  readonly pads = new Map<number, Pad>();
  /** Set once the game minds gamepads, by the code that does: other games bundle none. */
  readPads: PadReader | undefined;
  /** See `followHolders`. */
  holders: Holders | undefined;

  /** Whether a record is news, given what is held. */
  admits(record: DeviceInput): boolean {
    switch (record.type) {
      case 'key':
        return this.keys.has(record.code) !== (record.phase === 'down');
      case 'touch':
        return this.touches.has(record.id) !== (record.phase === 'began');
      case 'controller':
        return this.pads.has(record.id) !== (record.phase === 'connected');
      case 'mouse':
        if (record.phase !== 'down' && record.phase !== 'up') return true;
        return this.buttons.has(record.button ?? 0) !== (record.phase === 'down');
    }
  }

  note(record: DeviceInput): void {
    const { phase } = record;
    switch (record.type) {
      case 'key':
        return keep(this.keys, record.code, phase === 'down' && record);
      case 'touch':
        return keep(this.touches, record.id, (phase === 'began' || phase === 'moved') && record);
      case 'controller': {
        const { id, code = 0, value } = record;
        if (phase === 'changed') return keep(this.pads.get(id)!.values, code, value);
        const pad: Pad = { connection: record, values: new Map() };
        return keep(this.pads, id, phase === 'connected' && pad);
      }
      case 'mouse':
        if (phase === 'down' || phase === 'up')
          keep(this.buttons, record.button ?? 0, phase === 'down' && record);
    }
  }

  /** The records that let go of everything. */
  releases(): DeviceInput[] {
    const lifted = [...this.keys.values(), ...this.buttons.values()];
    return [
      ...lifted.map((record) => ({ ...record, phase: 'up' as const })),
      ...[...this.touches.values()].map((record) => ({ ...record, phase: 'cancelled' as const })),
      ...[...this.pads.keys()].flatMap((id) => this.padReleases(id)),
    ];
  }

  /** The records that bring every control of a gamepad to rest. */
  padReleases(id: number): ControllerInput[] {
    const codes = [...(this.pads.get(id)?.values.keys() ?? [])];
    return codes.map((code) => ({ type: 'controller', phase: 'changed', id, code, value: 0 }));
  }
}

function keep<Key, Value>(map: Map<Key, Value>, key: Key, value: Value | false | undefined): void {
  if (value) map.set(key, value);
  else map.delete(key);
}
