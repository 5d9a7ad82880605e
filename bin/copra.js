#!/usr/bin/env node

/** By name, each command's arguments and what runs it. */
const COMMANDS = {
  new: {
    parameters: ['<folder>'],
    run: async (folder) => (await import('./new.js')).createGame(folder),
  },
  port: {
    parameters: ['<game>', '<out>'],
    run: async (game, out) => console.log(await (await import('./port/port.js')).port(game, out)),
  },
};

function usage() {
  const lines = Object.entries(COMMANDS).map(
    ([name, { parameters }]) => `copra ${name} ${parameters.join(' ')}`,
  );
  return `usage: ${lines.join(', or ')}`;
}

const [name, ...args] = process.argv.slice(2);
try {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : null;
  if (args.length !== command?.parameters.length || args.some((arg) => !arg || arg[0] === '-'))
    throw new Error(usage());
  await command.run(...args);
} catch (error) {
  console.error(`copra: ${error.message}`);
  process.exitCode = 1;
}
