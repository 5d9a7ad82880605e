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

/** A one-file build needed no project, and went on without one that it could not read. */
function parsed(text: string | null): Config {
  if (text === null)
    warnOnce('There is no project.json and no document.ccConfig, so the defaults apply.');
  try {
    return JSON.parse(text ?? '{}') as Config;
  } catch (error) {
    warnOnce(`project.json: ${(error as Error).message}. The defaults apply.`);
    return {};
  }
}

/** A game may ask before it runs, and the page then waits for the file. */
export function getConfig(): Config {
  if ((config ??= givenByPage() ?? null)) return config;
  return (config = parsed(findNow(projectFile())));
}

export function setConfig(given: Config): void {
  config = given;
}

export async function loadConfig(): Promise<Config> {
  if (config || givenByPage()) return getConfig();
  const response = await fetch(projectFile());
  const loaded = parsed(response.ok ? await response.text() : null);
  return (config ??= loaded);
}

/** That of the script, which may still have the old one's name. */
const ADDRESS = globalThis.document?.currentScript?.getAttribute('src') ?? '';

/** Fills in `engineVersion`, from the script's address or from the old engine's folder. */
export async function findEngineVersion(settings: Config): Promise<void> {
  settings.engineVersion ??= /\bv(3\.\d+)[^/]*$/.exec(ADDRESS)?.[1];
  if (settings.engineVersion || !settings.engineDir) return;
  const file = path.join(settings.engineDir, 'cocos2d/core/platform/CCConfig.js');
  const source = await fetch(file).then((response) => response.text(), String);
  settings.engineVersion = /ENGINE_VERSION = "\S+ v(3\.\d+)/.exec(source)?.[1];
}

/** Whether the game is for an engine before 3.`minor`. Undefined if its version is not known. */
export function isBeforeVersion(minor: number): boolean | undefined {
  const version = config?.engineVersion;
  return version ? Number(`${version}`.split('.')[1]) < minor : undefined;
}
