// An anglerfish in Spine's 4.2 formats: node scripts/art/spine.js
import { inStudio, save } from './studio.js';

const [WIDTH, HEIGHT] = [512, 256];
/** x, y, width and height on the page. */
const REGIONS = {
  'body-deep': [2, 2, 160, 130],
  'body-reef': [166, 2, 160, 130],
  'tail-deep': [2, 136, 160, 100],
  'tail-reef': [166, 136, 160, 100],
  jaw: [330, 2, 110, 60],
  eye: [444, 2, 40, 40],
  lid: [444, 46, 48, 48],
  fin: [330, 66, 60, 44],
  stalk: [330, 114, 120, 12],
  glow1: [330, 132, 56, 56],
  glow2: [390, 132, 56, 56],
  glow3: [450, 132, 56, 56],
};

function paint(context, regions) {
  context.lineJoin = context.lineCap = 'round';
  context.lineWidth = 3;
  const shape = (path, top, bottom = top, outline = '#10131f') => {
    const fill = context.createLinearGradient(0, 0, 0, 130);
    fill.addColorStop(0, top);
    fill.addColorStop(1, bottom);
    context.fillStyle = fill;
    context.strokeStyle = outline;
    context.fill(new Path2D(path));
    context.stroke(new Path2D(path));
  };
  const disc = (x, y, r) =>
    `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
  for (const [name, [x, y]] of Object.entries(regions)) {
    context.setTransform(1, 0, 0, 1, x, y);
    const skin = name.endsWith('reef') ? ['#ff9a4d', '#c23b5a'] : ['#5f7de0', '#34286b'];
    if (name.startsWith('body')) {
      shape('M70 62L150 58L138 104L70 104z', '#3a0f22');
      shape('M100 70l7 14l6-16l8 14l6-16l8 13l6-15z', '#fff');
      shape(
        'M4 64C8 20 50 3 88 4C125 5 152 30 156 60C125 72 96 70 78 84C84 104 92 114 104 122C56 134 6 110 4 64z',
        ...skin,
      );
      for (const spot of [disc(40, 44, 6), disc(60, 28, 4), disc(28, 68, 4)]) {
        shape(spot, '#fff4', '#fff4', '#0000');
      }
    } else if (name.startsWith('tail')) {
      shape('M157 14C120 22 90 40 56 42L6 6C20 36 20 64 6 94L56 58C90 60 120 78 157 86z', ...skin);
    } else if (name === 'jaw') {
      shape('M34 26l7-17l7 18l9-19l7 18l9-19l7 16l10-20l6 18z', '#fff');
      shape('M4 14C34 28 76 28 106 16C100 60 24 72 4 14z', '#e8d9c4', '#8d7466');
    } else if (name === 'eye') {
      shape(disc(20, 20, 17), '#fff');
      shape(disc(25, 21, 7), '#10131f');
    } else if (name === 'lid') {
      shape('M3 3h42v42h-42z', '#8d7466');
    } else if (name === 'fin') {
      shape('M56 22C40 2 20 2 4 6l8 10l-8 8l9 6l-5 10C30 42 46 36 56 22z', '#e8d9c4', '#8d7466');
    } else if (name === 'stalk') {
      shape('M3 3L117 5v2L3 9z', '#e8d9c4', '#e8d9c4', '#8d7466');
    } else {
      const glow = context.createRadialGradient(28, 28, 4, 28, 28, 16 + 4 * name.at(-1));
      glow.addColorStop(0, '#fffbd0');
      glow.addColorStop(0.3, '#ffd94daa');
      glow.addColorStop(1, '#ffb00000');
      context.fillStyle = glow;
      context.fillRect(0, 0, 56, 56);
    }
  }
}

const round = (value) => +value.toFixed(3);
/** A row of bones, each at the tip of the one before. */
const chain = (name, count, length, first, bend = 0) =>
  Array.from({ length: count }, (_, i) => ({
    name: `${name}${i + 1}`,
    length,
    ...(i === 0 ? first : { parent: `${name}${i}`, x: length, rotation: bend }),
  }));

const bones = [
  { name: 'root' },
  { name: 'body', parent: 'root', length: 70 },
  { name: 'jaw', parent: 'body', x: -14, y: -24, length: 90 },
  { name: 'eye', parent: 'body', x: 30, y: 26 },
  { name: 'lid', parent: 'eye', y: 38 },
  { name: 'fin', parent: 'body', x: -22, y: -14, rotation: 20 },
  ...chain('tail', 4, 40, { parent: 'body', x: -50, rotation: 180 }),
  ...chain('stalk', 4, 30, { parent: 'body', x: 24, y: 54, rotation: 75 }, -36),
  { name: 'lure', parent: 'stalk4', x: 30 },
];

function region(name, fields) {
  const [, , width, height] = REGIONS[name];
  return { path: name, width, height, ...fields };
}

/** A picture bent along a chain. Each column of vertices is shared by the two nearest bones. */
function ribbon(path, chainName, runsLeft = false) {
  const [, , width, height] = REGIONS[path];
  const first = bones.findIndex(({ name }) => name === `${chainName}1`);
  const { length } = bones[first];
  const mesh = { type: 'mesh', path, width, height, uvs: [], vertices: [], triangles: [] };
  for (let column = 0; column <= 16; column++) {
    const along = (column / 16) * width;
    const place = Math.min(Math.max(along / length - 0.5, 0), 3);
    const near = Math.min(Math.floor(place), 2);
    for (const v of [0, 0.5, 1]) {
      const across = (runsLeft ? v - 0.5 : 0.5 - v) * height;
      const weighted = (bone, weight) => [first + bone, along - bone * length, across, weight];
      mesh.uvs.push(runsLeft ? 1 - column / 16 : column / 16, v);
      mesh.vertices.push(
        2,
        ...weighted(near, 1 + near - place),
        ...weighted(near + 1, place - near),
      );
      const at = column * 3 + v * 2;
      if (column < 16 && v < 1) mesh.triangles.push(at, at + 1, at + 3, at + 1, at + 4, at + 3);
    }
  }
  return mesh;
}

/** Keys of `[time, value]`, eased in and out. */
const eased = (...keys) =>
  keys.map(([time, value], i) => {
    if (i === keys.length - 1) return { time, value };
    const [end, next] = keys[i + 1];
    const third = (end - time) / 3;
    return { time, value, curve: [time + third, value, end - third, next].map(round) };
  });

/** One wave in 1.2 seconds. */
const wave = (size, lag = 0) =>
  Array.from({ length: 13 }, (_, i) => ({
    time: i / 10,
    value: round(size * Math.sin((i / 12 - lag) * 2 * Math.PI)),
  }));

const skin = (name) => ({
  name,
  attachments: {
    body: { body: region(`body-${name}`) },
    tail: { tail: ribbon(`tail-${name}`, 'tail', true) },
  },
});
const socket = Array.from({ length: 12 }, (_, i) =>
  [Math.cos, Math.sin].map((f) => round(17 * f((i * Math.PI) / 6))),
);
const flash = [
  { time: 0.3, light: 'ffffffff', dark: '000000' },
  { time: 0.36, light: 'ffffffff', dark: 'ff5030' },
  { time: 0.8, light: 'ffffffff', dark: '000000' },
];

const skeleton = {
  skeleton: { spine: '4.2.00' },
  bones,
  slots: [
    { name: 'stalk', bone: 'stalk1', attachment: 'stalk' },
    { name: 'tail', bone: 'tail1', attachment: 'tail', dark: '000000' },
    { name: 'body', bone: 'body', attachment: 'body', dark: '000000' },
    { name: 'mouth', bone: 'jaw' },
    { name: 'jaw', bone: 'jaw', attachment: 'jaw' },
    { name: 'fin', bone: 'fin', attachment: 'fin' },
    { name: 'eye', bone: 'eye', attachment: 'eye' },
    { name: 'socket', bone: 'eye', attachment: 'socket' },
    { name: 'lid', bone: 'lid', attachment: 'lid' },
    { name: 'glow', bone: 'lure', attachment: 'glow', blend: 'additive' },
  ],
  physics: [2, 3, 4].map((n, order) => ({
    name: `stalk${n}`,
    order,
    bone: `stalk${n}`,
    rotate: 1,
    inertia: 0.5,
    damping: 0.85,
  })),
  skins: [
    {
      name: 'default',
      attachments: {
        stalk: { stalk: ribbon('stalk', 'stalk') },
        jaw: { jaw: region('jaw', { x: 46, y: -10 }) },
        fin: { fin: region('fin', { x: -26 }) },
        eye: { eye: region('eye') },
        socket: {
          socket: { type: 'clipping', end: 'lid', vertexCount: 12, vertices: socket.flat() },
        },
        lid: { lid: region('lid') },
        glow: {
          glow: region('glow1', { path: 'glow', scaleX: 1.6, scaleY: 1.6, sequence: { count: 3 } }),
        },
      },
    },
    skin('deep'),
    skin('reef'),
  ],
  events: { chomp: {} },
  animations: {
    swim: {
      bones: {
        body: { rotate: wave(4, 0.2), translatey: eased([0, -8], [0.6, 8], [1.2, -8]) },
        jaw: { rotate: wave(3) },
        fin: { rotate: wave(24, 0.4) },
        ...Object.fromEntries([1, 2, 3, 4].map((n) => [`tail${n}`, { rotate: wave(11, n / 9) }])),
      },
      attachments: {
        default: { glow: { glow: { sequence: [{ mode: 'pingpong', delay: 0.15 }] } } },
      },
    },
    bite: {
      bones: {
        body: {
          rotate: eased([0, 0], [0.25, 16], [0.36, -6], [0.8, 0]),
          translatex: eased([0, 0], [0.22, -24], [0.36, 60], [0.8, 0]),
        },
        jaw: { rotate: eased([0, 0], [0.25, -48], [0.34, 12], [0.8, 0]) },
      },
      slots: { body: { rgba2: flash }, tail: { rgba2: flash } },
      events: [{ time: 0.34, name: 'chomp' }],
    },
    blink: { bones: { lid: { translatey: eased([0, 0], [0.12, -34], [0.3, 0]) } } },
  },
};

const regions = Object.entries(REGIONS).flatMap(([name, box]) => [name, `bounds:${box.join()}`]);
const page = ['angler.png', `size:${WIDTH},${HEIGHT}`, 'filter:Linear,Linear'];
save('spine/angler.atlas', [...page, ...regions, ''].join('\n'));
save('spine/angler.json', `${JSON.stringify(skeleton)}\n`);
await inStudio(({ image }) =>
  image('spine/angler.png', { width: WIDTH, height: HEIGHT, paint, argument: REGIONS }),
);
