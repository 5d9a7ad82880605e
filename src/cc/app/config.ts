import { locations, readNow } from '../assets/files.ts';
import { path } from '../base/path.ts';

/** The content of `project.json`. Games keep settings of their own in it. */
export interface Config {
  /** The id of the canvas, or of an element to put one in. */
  id?: string;
  debugMode?: number;
  frameRate?: number;
  showFPS?: boolean;
  jsList?: string[];
  modules?: string[];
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

/** A game may ask before it runs, and the page then waits for the file. */
export function getConfig(): Config {
  return (config ??= givenByPage() ?? JSON.parse(readNow(projectFile())))!;
}

export function setConfig(given: Config): void {
  config = given;
}

export async function loadConfig(): Promise<Config> {
  if (config || givenByPage()) return getConfig();
  const url = projectFile();
  const response = await fetch(url);
  if (!response.ok)
    throw new Error(`${url} was not found. Put it beside the page, or set document.ccConfig.`);
  const loaded: Config = await response.json();
  return (config ??= loaded);
}
