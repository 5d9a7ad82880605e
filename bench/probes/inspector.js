// The panel must stay responsive on a large scene, flat or deep.
const SCENES = [
  [1000, 1],
  [100_000, 1],
  [100_000, 999],
];
/** Milliseconds: a quarter of a frame for what recurs, and what still feels immediate for a click. */
const LIMITS = { refresh: 4, select: 100, pick: 100 };

export default async function ({ judge, openSite }) {
  const site = await openSite('inspector', { minify: true });
  const { page } = await site.newPage();
  for (const [count, depth] of SCENES) {
    const costs = await page.evaluate((scene) => window.inspectorCosts(...scene), [count, depth]);
    const ms = (name) => `${costs[name].toFixed(2)} ms`;
    const scene = `${count} nodes, ${depth} deep`;
    console.log(
      `${scene}: a frame takes ${ms('frameAlone')} alone, ${ms('frameInspected')} inspected`,
    );
    for (const [name, limit] of Object.entries(LIMITS)) {
      const text = `${ms(name)}, limit ${limit}`;
      console.log(`  ${name}: ${judge(`${name} among ${scene}`, text, costs[name] <= limit)}`);
    }
  }
  await site.close();
}
