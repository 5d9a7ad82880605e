// Reading files, and recording play.
import { many, placeOf, sized } from './props.js';

/** A job that parses the text which `write` makes for a size. */
const parsing = (large, parse, write) =>
  sized(large, (count) => {
    const bytes = new TextEncoder().encode(write(count));
    return () => parse(bytes);
  });

const lines = (count, write) => many(count, write).join('\n');
const plistOf = (entries) =>
  `<dict>${Object.entries(entries)
    .map(([key, value]) => `<key>${key}</key>${value}`)
    .join('')}</dict>`;

const tmx = (rows, content) =>
  `<map orientation="orthogonal" width="100" height="${rows}" tilewidth="8" tileheight="8">
  <tileset firstgid="1" name="a" tilewidth="8" tileheight="8" tilecount="8" columns="8">
  <image source="a.png" width="64" height="8"/></tileset>${content}</map>`;

export function fileJobs(c) {
  return {
    'file, JSON atlas': parsing(1000, c.parseAtlas, (count) => {
      const frames = many(count, (i) => ({
        filename: `f${i}`,
        frame: { ...placeOf(i), w: 8, h: 8 },
      }));
      return JSON.stringify({ frames, meta: { image: 'a.png' } });
    }),
    'file, plist atlas': parsing(400, c.parseAtlas, (count) => {
      const frame = plistOf({
        frame: '<string>{{0,0},{8,8}}</string>',
        offset: '<string>{0,0}</string>',
        sourceSize: '<string>{8,8}</string>',
      });
      const frames = plistOf(Object.fromEntries(many(count, (i) => [`f${i}`, frame])));
      const metadata = plistOf({
        format: '<integer>2</integer>',
        textureFileName: '<string>a.png</string>',
      });
      return `<plist>${plistOf({ frames, metadata })}</plist>`;
    }),
    'file, bitmap font': parsing(400, c.parseBitmapFont, (count) => {
      const box = 'x=0 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=8 page=0';
      return [
        'info face="a" size=8\ncommon lineHeight=8 base=8 scaleW=8 scaleH=8 pages=1',
        'page id=0 file="a.png"',
        lines(count, (i) => `char id=${32 + i} ${box}`),
        lines(count, (i) => `kerning first=32 second=${32 + i} amount=-1`),
      ].join('\n');
    }),
    'file, map of many cells': parsing(40_000, c.parseTileMap, (cells) => {
      const data = `<data encoding="csv">${many(cells, (i) => 1 + (i % 8)).join()}</data>`;
      return tmx(
        cells / 100,
        `<layer name="a" width="100" height="${cells / 100}">${data}</layer>`,
      );
    }),
    'file, map of many objects': parsing(400, c.parseTileMap, (count) => {
      const objects = lines(
        count,
        (i) => `<object id="${i + 1}" x="${i}" y="0" width="8" height="8"/>`,
      );
      return tmx(1, `<objectgroup name="a">${objects}</objectgroup>`);
    }),
    'recording, made and read': sized(400, (count) => () => {
      const director = new c.Director();
      const recorder = new c.Recorder(director);
      const player = new c.SimulatedPlayer(director);
      director.runWithScene(new c.Scene());
      for (let i = 0; i < count; i++) {
        player.hover(placeOf(i));
        director.mainLoop(1 / 60);
      }
      c.parseRecording(JSON.stringify(recorder.stop()));
      director.destroy();
    }),
  };
}
