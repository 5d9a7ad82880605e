// Stopping and starting a timer or a listener must cost the same however many there are.
const [FEW, MANY] = [1000, 100_000];

export default async function ({ judge, openSite }) {
  const site = await openSite('input', { minify: true });
  const { ask } = await site.newPage();
  await ask('start', 'timers', 'copra');
  for (const kind of ['timer', 'listener', 'gesture']) {
    const few = await ask('call', 'restartCost', kind, FEW);
    const many = await ask('call', 'restartCost', kind, MANY);
    const text = `${few.toFixed(0)} ns among ${FEW}, ${many.toFixed(0)} ns among ${MANY}, limit 2x`;
    console.log(`  ${kind}: ${judge(`restarting a ${kind}`, text, many <= 2 * few)}`);
  }
  await site.close();
}
