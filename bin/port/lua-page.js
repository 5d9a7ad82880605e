const asText = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const asScript = (value) => JSON.stringify(value).replaceAll('<', '\\u003c');

/**
 * The page of a ported Lua game. It is the user's to edit.
 * @param runtime The folder of copra's scripts.
 * @param spine Where Spine's runtime is, if the game needs it.
 */
export function pageOf(runtime, options, spine) {
  const imports = { '@esotericsoftware/spine-core': `./${spine}` };
  const importMap = spine ? `<script type="importmap">${asScript({ imports })}</script>\n` : '';
  const lines = Object.entries(options)
    .filter(([, value]) => value)
    .map(([key, value]) => `    ${key}: ${asScript(value)},`);
  return `<!doctype html>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${asText(options.name)}</title>
<link rel="icon" href="data:," />
${importMap}<body style="margin: 0; background: #000"></body>
<script type="module">
  import { play } from './${runtime}/index.js';

  globalThis.game = await play({
${lines.join('\n')}
  });
</script>
`;
}
