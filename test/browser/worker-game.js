// The worker of `worker.browser.test.js`. It runs each function that it is sent, and answers.
import * as copra from 'copra';

const kept = {};
addEventListener('message', async ({ data: [source, argument], ports: [answer] }) => {
  try {
    const { default: run } = await import(
      /* @vite-ignore */ `data:text/javascript,export default ${encodeURIComponent(source)}`
    );
    answer.postMessage({ value: await run(copra, kept, argument) });
  } catch (error) {
    answer.postMessage({ error: `${String(error)}\n${error.stack}` });
  }
});
postMessage('listening');
