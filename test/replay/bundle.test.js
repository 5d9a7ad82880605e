import { build } from 'vite';
import { expect, test } from 'vitest';
import { alias } from '../../vite.config.js';

async function bundleOf(names) {
  const source = `import { ${names} } from 'copra'; console.log(${names});`;
  const game = {
    name: 'game',
    resolveId: (id) => (id === 'game' ? '\0game' : null),
    load: (id) => (id === '\0game' ? source : null),
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [game],
    resolve: { alias },
    build: { write: false, rollupOptions: { input: 'game' } },
  });
  return output[0].code;
}

test('replay and the table of keys are bundled only by a game that names them', async () => {
  const marks = /copra-recording|The recording is damaged|NumpadEnter/g;
  expect((await bundleOf('Director, WebGLView, Sprite')).match(marks)).toBeNull();
  expect(new Set((await bundleOf('Playback, KeyCode')).match(marks)).size).toBe(3);
});
