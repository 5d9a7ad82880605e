import { findNow, locations } from '../assets/files.ts';
import { path } from '../base/path.ts';
import { warnOnce } from '../lenient/warn.ts';

/** The content of `project.json`. Games keep settings of their own in it. */
export interface Config {
  /** The id of the canvas, or of an element to put one in. */
  id?: string;
  debugMode?: number;
  frameRate?: number;
  showFPS?: boolean;
  jsList?: string[];
  modules?: string[];
  engineDir?: string;
  /** Of the engine that the game was written for, such as `"3.10"`. */
  engineVersion?: string;
  [setting: string]: unknown;
}

let config: Config | null = null;

/** A script marked `cocos` says which folder the project is in. */
function projectFile(): string {
  const main = document.querySelector('script[cocos]')?.getAttribute('src');
  const folder = main ? path.dirname(main).replace(/^\.$/, '') : '';
  locations.resPath ||= folder;
  return path.join(folder, 'project.json');
}

function givenByPage(): Config | undefined {
  return typeof document === 'undefined' ? {} : Reflect.get(document, 'ccConfig');
}

/** A one-file build needed no project. */
function withoutProject(): Config {
  warnOnce('There is no project.json and no document.ccConfig, so the defaults apply.');
  return {};
}

/** A game may ask before it runs, and the page then waits for the file. */
export function getConfig(): Config {
  if ((config ??= givenByPage() ?? null)) return config;
  const text = findNow(projectFile());
  return (config = text === null ? withoutProject() : (JSON.parse(text) as Config));
}

export function setConfig(given: Config): void {
  config = given;
}

export async function loadConfig(): Promise<Config> {
  if (config || givenByPage()) return getConfig();
  const response = await fetch(projectFile());
  const loaded: Config = response.ok ? await response.json() : withoutProject();
  return (config ??= loaded);
}

/** Fills in `engineVersion` from the old engine's folder, if that is still there. */
export async function findEngineVersion(settings: Config): Promise<void> {
  if (settings.engineVersion || !settings.engineDir) return;
  const file = path.join(settings.engineDir, 'cocos2d/core/platform/CCConfig.js');
  const source = await fetch(file).then((response) => response.text(), String);
  settings.engineVersion = /ENGINE_VERSION = "\S+ v(3\.\d+)/.exec(source)?.[1];
}

/** Whether the game is known to be for an engine before 3.17. */
export function isBeforeLastVersion(): boolean {
  return Number(`${config?.engineVersion}`.split('.')[1]) < 17;
}
