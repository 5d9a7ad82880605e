/** `cc.sys`: what the game runs on. */
const LANGUAGES = {
  LANGUAGE_ENGLISH: 'en',
  LANGUAGE_CHINESE: 'zh',
  LANGUAGE_FRENCH: 'fr',
  LANGUAGE_ITALIAN: 'it',
  LANGUAGE_GERMAN: 'de',
  LANGUAGE_SPANISH: 'es',
  LANGUAGE_DUTCH: 'du',
  LANGUAGE_RUSSIAN: 'ru',
  LANGUAGE_KOREAN: 'ko',
  LANGUAGE_JAPANESE: 'ja',
  LANGUAGE_HUNGARIAN: 'hu',
  LANGUAGE_PORTUGUESE: 'pt',
  LANGUAGE_ARABIC: 'ar',
  LANGUAGE_NORWEGIAN: 'no',
  LANGUAGE_POLISH: 'pl',
  LANGUAGE_UNKNOWN: 'unknown',
};

const SYSTEMS = {
  OS_IOS: 'iOS',
  OS_ANDROID: 'Android',
  OS_WINDOWS: 'Windows',
  OS_LINUX: 'Linux',
  OS_OSX: 'OS X',
  OS_BLACKBERRY: 'Blackberry',
  OS_WP8: 'WP8',
  OS_WINRT: 'WINRT',
  OS_UNKNOWN: 'Unknown',
};

const PLATFORMS = {
  UNKNOWN: -1,
  WIN32: 0,
  LINUX: 1,
  MACOS: 2,
  ANDROID: 3,
  IPHONE: 4,
  IPAD: 5,
  BLACKBERRY: 6,
  WINRT: 10,
  WP8: 11,
  MOBILE_BROWSER: 100,
  DESKTOP_BROWSER: 101,
};

const BROWSERS = {
  BROWSER_TYPE_WECHAT: 'wechat',
  BROWSER_TYPE_ANDROID: 'androidbrowser',
  BROWSER_TYPE_IE: 'ie',
  BROWSER_TYPE_QQ: 'qqbrowser',
  BROWSER_TYPE_MOBILE_QQ: 'mqqbrowser',
  BROWSER_TYPE_UC: 'ucbrowser',
  BROWSER_TYPE_BAIDU_APP: 'baiduboxapp',
  BROWSER_TYPE_BAIDU: 'baidubrowser',
  BROWSER_TYPE_MIUI: 'miuibrowser',
  BROWSER_TYPE_360: '360browser',
  BROWSER_TYPE_LIEBAO: 'liebao',
  BROWSER_TYPE_MAXTHON: 'maxthon',
  BROWSER_TYPE_QZONE: 'qzone',
  BROWSER_TYPE_OPERA: 'opera',
  BROWSER_TYPE_FIREFOX: 'firefox',
  BROWSER_TYPE_CHROME: 'chrome',
  BROWSER_TYPE_SAFARI: 'safari',
  BROWSER_TYPE_UNKNOWN: 'unknown',
};

const inPage = typeof document !== 'undefined';
const agent = inPage ? navigator.userAgent.toLowerCase() : '';
const hasTouch = inPage && navigator.maxTouchPoints > 0;

function findSystem(): string {
  // An iPad calls itself a Mac.
  if (/iphone|ipad|ipod/.test(agent) || (hasTouch && agent.includes('mac'))) return SYSTEMS.OS_IOS;
  if (agent.includes('android')) return SYSTEMS.OS_ANDROID;
  if (agent.includes('windows')) return SYSTEMS.OS_WINDOWS;
  if (agent.includes('mac')) return SYSTEMS.OS_OSX;
  return /linux|x11/.test(agent) ? SYSTEMS.OS_LINUX : SYSTEMS.OS_UNKNOWN;
}

function findBrowser(): string {
  if (agent.includes('micromessenger')) return BROWSERS.BROWSER_TYPE_WECHAT;
  const isNamed = (name: string): boolean => name !== 'ie' && agent.includes(name);
  return Object.values(BROWSERS).find(isNamed) ?? BROWSERS.BROWSER_TYPE_UNKNOWN;
}

type Saves = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'clear'>;

/** The page's own, so that players keep their saves. Where it is forbidden, they last for the visit. */
function findStorage(): Saves {
  try {
    if (inPage && localStorage) return localStorage;
  } catch {
    // Reading the property throws in a sandboxed frame.
  }
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, `${value}`),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

const os = findSystem();
const isMobile = os === SYSTEMS.OS_IOS || os === SYSTEMS.OS_ANDROID;
const browserType = findBrowser();
const osVersion = /(?:android|os) (\d+(?:[._]\d+)*)/.exec(agent)?.[1].replaceAll('_', '.') ?? '';

export const sys = {
  ...LANGUAGES,
  ...SYSTEMS,
  ...PLATFORMS,
  ...BROWSERS,
  isNative: false,
  isMobile,
  platform: isMobile ? PLATFORMS.MOBILE_BROWSER : PLATFORMS.DESKTOP_BROWSER,
  language: inPage ? navigator.language.split('-')[0] : 'en',
  os,
  osVersion,
  osMainVersion: parseInt(osVersion) || 0,
  browserType,
  browserVersion: new RegExp(`${browserType}/([\\d.]+)`).exec(agent)?.[1] ?? '',
  windowPixelResolution: {
    width: inPage ? innerWidth * devicePixelRatio : 0,
    height: inPage ? innerHeight * devicePixelRatio : 0,
  },
  localStorage: findStorage(),
  /** Games ask with `in`, so what is lacking is left out. */
  capabilities: {
    canvas: true,
    opengl: true,
    keyboard: true,
    mouse: true,
    ...(hasTouch && { touches: true }),
    ...(isMobile && { accelerometer: true }),
  },

  /** Milliseconds. */
  now: (): number => Date.now(),
  openURL: (url: string): void => void open(url),
  isObjectValid: (object: unknown): boolean => Boolean(object),

  // These only ever did anything in the native builds.
  garbageCollect(): void {},
  dumpRoot(): void {},
  restartVM(): void {},
  cleanScript(): void {},
  dump(): void {},
};
