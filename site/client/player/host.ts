// What passes between the player and a page that has it in a frame.

/** A program's sources, by their paths from a project's `src`. */
export type Files = Record<string, string>;

export interface Program {
  title: string;
  files: Files;
}

export interface Fault {
  message: string;
  /** Absent if none of the program's own lines is to blame. Lines count from 1. */
  place?: { file: string; line: number };
}

export interface Host {
  files?: Files;
  onState(state: 'running' | 'failed'): void;
  /** Without this, the player shows a fault itself. */
  onFault?: (fault: Fault) => void;
}

export type HostFrame = HTMLIFrameElement & { copraHost?: Host };
