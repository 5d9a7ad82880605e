import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Milliseconds that a program may take to start, on a busy machine. */
const STARTING_TIME = 60_000;

/** A display, a speaker and a home folder of their own for programs, so that they touch nothing else. */
export class Desktop {
  #home = mkdtempSync(join(tmpdir(), 'copra-webkit-'));
  #programs = [];
  #environment = {
    PATH: process.env.PATH,
    LANG: 'C.UTF-8',
    HOME: this.#home,
    XDG_RUNTIME_DIR: this.#home,
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    LIBGL_ALWAYS_SOFTWARE: '1',
    NO_AT_BRIDGE: '1',
  };

  async open() {
    process.once('exit', this.close);
    let display = '';
    await this.start('Xvfb -displayfd 1 -nolisten tcp -screen 0 1280x1024x24', (output) => {
      display = /^\d+$/m.exec(output)?.[0];
      return display;
    });
    this.#environment.DISPLAY = `:${display}`;
    await this.start(
      'pulseaudio -n --exit-idle-time=-1 -L module-null-sink -L module-native-protocol-unix',
      () => existsSync(join(this.#home, 'pulse/native')),
    );
  }

  /** Runs a program until the desktop closes. @param isReady Polled, with what it has printed. */
  async start(commandLine, isReady) {
    const [command, ...args] = commandLine.split(' ');
    // In a process group of its own, so that what it starts ends with it.
    const program = spawn(command, args, { env: this.#environment, detached: true });
    let output = '';
    for (const stream of [program.stdout, program.stderr])
      stream.on('data', (chunk) => (output += chunk));
    await once(program, 'spawn');
    this.#programs.push(program);
    const deadline = Date.now() + STARTING_TIME;
    while (!(await isReady(output))) {
      if (program.exitCode !== null || Date.now() > deadline)
        throw new Error(`${command} did not start:\n${output}`);
      await sleep(50);
    }
  }

  close = () => {
    for (const { pid, exitCode, signalCode } of this.#programs.splice(0).toReversed())
      if (exitCode === null && signalCode === null) process.kill(-pid);
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 10 });
  };
}
