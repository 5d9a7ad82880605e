// Remakes playthrough.json.gz, after a change to the game's rules: node test/game/record.js
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createServer } from 'vite';

const server = await createServer({
  logLevel: 'error',
  server: { middlewareMode: true, ws: false, watch: null },
});
try {
  const { playThrough, RECORDING } = await server.ssrLoadModule(
    `${import.meta.dirname}/support.js`,
  );
  const recording = await playThrough();
  writeFileSync(RECORDING, gzipSync(JSON.stringify(recording), { level: 9 }));
  console.log(recording.outcome);
} finally {
  await server.close();
}
