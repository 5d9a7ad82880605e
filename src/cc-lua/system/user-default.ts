import { warnOnce } from '../../cc/lenient/warn.ts';
import { UserDefault } from '../../index.ts';
import type { Runtime } from '../runtime.ts';

/** Stands for a missing key. No text that a game saves has this character. */
const MISSING = '\0';

/** As in Cocos, every value is kept as text, and can be read as any type. */
export function installUserDefault(runtime: Runtime, name: string): void {
  const storage = new UserDefault(name);
  const getter =
    <T>(parse: (text: string) => T, none: T) =>
    (key: string, fallback = none): T => {
      const text = storage.getStringForKey(key, MISSING);
      return text === MISSING ? fallback : parse(text);
    };
  const setter =
    (convert: (value: never) => unknown) =>
    (key: string, value: never): void => {
      if (!storage.setStringForKey(key, String(convert(value))))
        warnOnce("UserDefault: the browser's storage is full or blocked, so nothing is saved.");
    };
  const getNumber = getter((text) => parseFloat(text) || 0, 0);
  runtime.defineSingleton('cc.UserDefault', {
    getBoolForKey: getter((text) => text === 'true', false),
    getIntegerForKey: getter((text) => parseInt(text) || 0, 0),
    getFloatForKey: getNumber,
    getDoubleForKey: getNumber,
    getStringForKey: getter(String, ''),
    setBoolForKey: setter(Boolean),
    setIntegerForKey: setter(Math.trunc),
    setFloatForKey: setter(Number),
    setDoubleForKey: setter(Number),
    setStringForKey: setter((text?: string) => text ?? ''),
    deleteValueForKey: (key: string) => void storage.deleteValueForKey(key),
    // Each change is saved at once.
    flush() {},
    destroyInstance() {},
    getXMLFilePath: () => '/UserDefault.xml',
    isXMLFileExist: () => true,
  });
}
