import { unsupported } from '../../cc/lenient/warn.ts';
import type { Node } from '../../index.ts';
import { readBytes } from '../luajit/state.ts';
import { binaryOf, bytesOf } from '../luajit/tokens.ts';
import type { Runtime } from '../runtime.ts';
import { CRYPTO } from './crypto.ts';
import { cascadeBoxOf, DEFAULTS, type Deliver, TouchManager } from './touch.ts';

/** Quick's framework, and not that of `cocos/framework`. */
export const QUICK_FRAMEWORK = /(?<!(^|\/)cocos\/)\bframework\/init\.luac?$/i;

/** Defines what Quick's C++ added to Cocos. */
export function installQuick(runtime: Runtime, isOnline: boolean): void {
  const { state, director } = runtime;
  let deliver: Deliver;
  const { settings } = new TouchManager(director, (...args) => deliver(...args));
  runtime.runLibrary('quick/node', {
    onTouch: (callback: Deliver) => void (deliver = callback),
    get: (node: Node, key: keyof typeof DEFAULTS) => (settings.get(node) ?? DEFAULTS)[key],
    set(node: Node, key: keyof typeof DEFAULTS, value: unknown) {
      if (settings.has(node) || key !== 'isEnabled' || value)
        settings.set(node, Object.assign(settings.get(node) ?? { ...DEFAULTS }, { [key]: value }));
    },
    forget: (node: Node) => void settings.delete(node),
    cascadeBoxOf,
  });
  runtime.runLibrary('quick/extras', {
    isOnline,
    unsupported,
    crypto: runtime.native(() => {
      const [text, key] = [2, 3].map((index) => binaryOf(readBytes(state, index)));
      const result = CRYPTO[state.readString(1)](text, key);
      return result === undefined ? 0 : (state.pushBytes(bytesOf(result)), 1);
    }),
  });
  runtime.runLibrary('quick/audio');
  runtime.runLibrary('quick/filters', { unsupported });
}
