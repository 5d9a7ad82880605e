// What lies behind the shooter. The nebula and the stars tile, and are white, for tinting.

export const nebula = {
  width: 192,
  height: 192,
  paint: (context) => {
    const image = context.createImageData(192, 192);
    const smooth = (t) => t * t * (3 - 2 * t);
    /** Value noise of 0-1 on a lattice that wraps after `cells`. */
    function noise(u, v, cells) {
      const at = (x, y) =>
        Math.abs(Math.sin((x % cells) * 127.1 + (y % cells) * 311.7 + cells) * 43_758.5) % 1;
      const [x, y] = [Math.floor(u * cells), Math.floor(v * cells)];
      const [across, down] = [smooth(u * cells - x), smooth(v * cells - y)];
      const row = (y) => at(x, y) * (1 - across) + at(x + 1, y) * across;
      return row(y) * (1 - down) + row(y + 1) * down;
    }
    for (let i = 0; i < 192 * 192; i++) {
      const [u, v] = [(i % 192) / 192, Math.floor(i / 192) / 192];
      const swirl = 0.14 * noise(u, v, 5);
      const octaves = [3, 6, 12, 24, 48].map(
        (cells) => (1.55 * noise(u + swirl, v + swirl, cells)) / cells,
      );
      const density = octaves.reduce((sum, part) => sum + part);
      image.data.set([255, 255, 255, 620 * Math.max(density - 0.22, 0) ** 1.7], i * 4);
    }
    context.putImageData(image, 0, 0);
  },
};

export const stars = {
  width: 512,
  height: 512,
  paint: (context) => {
    let state = 7;
    const chance = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
    for (let i = 0; i < 46; i++) {
      context.fillStyle = `rgb(255 255 255 / ${0.3 + 0.7 * chance()})`;
      context.beginPath();
      context.arc(4 + 504 * chance(), 4 + 504 * chance(), 0.7 + 1.1 * chance() ** 3, 0, 7);
      context.fill();
    }
  },
};

export const planet = {
  width: 560,
  height: 340,
  paint: (context) => {
    context.translate(280, 170);
    context.rotate(-0.35);
    function rings(from) {
      for (const [radius, lineWidth, strokeStyle] of [
        [225, 20, '#5a4a9c'],
        [260, 9, '#40367c'],
      ]) {
        context.beginPath();
        context.ellipse(0, 0, radius, radius * 0.24, 0, from, from + Math.PI);
        Object.assign(context, { lineWidth, strokeStyle }).stroke();
      }
    }
    const globe = new Path2D('M-160 0a160 160 0 1 0 320 0a160 160 0 1 0 -320 0');
    rings(Math.PI);
    context.save();
    context.clip(globe);
    ['#6a54b0', '#5645a0', '#7459b4', '#4e3f94', '#644ea8', '#483a8a'].forEach(
      (fillStyle, band) => {
        const top = band * 54 - 190;
        Object.assign(context, { fillStyle }).fill(
          new Path2D(`M-170 ${top}q170 56 340 0V170H-170z`),
        );
      },
    );
    context.fillStyle = '#120c3066';
    for (const reach of [30, 80])
      context.fill(new Path2D(`M${reach} -170Q${reach + 130} 90 ${reach - 220} 170H170V-170z`));
    context.restore();
    rings(0);
  },
};
