import { unsupported } from '../../cc/lenient/warn.ts';
import { EVENT_COME_TO_BACKGROUND, EVENT_COME_TO_FOREGROUND } from '../../index.ts';
import type { Runtime } from '../runtime.ts';

/** By the numbers of `cc.LANGUAGE_ENGLISH` and its kin. */
const LANGUAGES = 'en zh fr it de es ru ko ja hu pt ar'.split(' ');
/** The platform on which games need no native SDK, and have their keys. */
const WINDOWS = 0;

export interface ApplicationOptions {
  /** The player's language, such as `zh-CN`. English by default. */
  language?: string;
  /** Lets the game open links. */
  openUrl?: (url: string) => void;
}

/** Defines `cc.Application` and `cc.Device`. */
export function installApplication(runtime: Runtime, options: ApplicationOptions): void {
  const { director } = runtime;
  const [language] = (options.language ?? 'en').split('-');
  runtime.defineSingleton('cc.Application', {
    getTargetPlatform: () => WINDOWS,
    getCurrentLanguage: () => Math.max(LANGUAGES.indexOf(language), 0),
    getCurrentLanguageCode: () => language,
    getVersion: () => '',
    isIOS64bit: () => false,
    is64BitIOSDevice: () => false,
    setAnimationInterval: (seconds: number) => director.setAnimationInterval(seconds),
    openURL(url: string) {
      if (options.openUrl) options.openUrl(url);
      else unsupported('openURL');
      return Boolean(options.openUrl);
    },
  });
  // As on a desktop.
  runtime.defineSingleton('cc.Device', {
    getDPI: () => 96,
    setAccelerometerEnabled() {},
    setAccelerometerInterval() {},
    setKeepScreenOn() {},
    vibrate() {},
  });

  // The events that a project's AppDelegate sends.
  const events = director.getEventDispatcher();
  for (const [cause, name] of [
    [EVENT_COME_TO_BACKGROUND, 'APP_ENTER_BACKGROUND_EVENT'],
    [EVENT_COME_TO_FOREGROUND, 'APP_ENTER_FOREGROUND_EVENT'],
  ])
    events.addCustomEventListener(cause, () => events.dispatchCustomEvent(name));
}
