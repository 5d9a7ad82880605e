import { storeNameOf } from '../../../cc/assets/files.ts';
import { make } from '../../../cc/base/class.ts';
import { warnOnce } from '../../../cc/lenient/warn.ts';
import { TMXLayer, TMXObjectGroup, TMXTiledMap } from '../../../cc/tilemap/index.ts';
import * as copra from '../../../index.ts';
import { bind, needless, Results } from '../bridge/definition.ts';
import { Node } from './node.ts';
import { Ref } from './ref.ts';

function create(file: string): TMXTiledMap | void {
  if (copra.assets.find('tile map', storeNameOf(file))) return make(TMXTiledMap, file);
  return warnOnce(`There is no map ${file}.`);
}

/** In Lua the points of an outline are whole numbers, where JavaScript had the file's text. */
function withNumbers(object: Record<string, unknown>): object {
  const key = object.points ? 'points' : 'polylinePoints';
  const points = object[key] as copra.Point[] | undefined;
  return { ...object, [key]: points?.map(({ x, y }) => ({ x: Math.trunc(x), y: Math.trunc(y) })) };
}

/** @internal */
export const tileMapClasses = {
  TMXTiledMap: bind(TMXTiledMap, Node, {
    statics: { create },
    methods: {
      // A layer keeps the orientation that it was made with.
      ...needless('setMapOrientation'),
      getLayerNum() {
        return this.allLayers().length;
      },
    },
  }),
  TMXLayer: bind(TMXLayer, Node, {
    methods: {
      getTileGIDAt(cell: copra.Point) {
        return new Results(this.getTileGIDAt(cell), this.getTileFlagsAt(cell));
      },
      ...needless('setupTiles'),
    },
  }),
  TMXObjectGroup: bind(TMXObjectGroup, Ref, {
    methods: {
      getProperty(name: string) {
        return this.propertyNamed(name);
      },
      getObject(name: string) {
        return withNumbers(this.getObject(name) ?? {});
      },
      getObjects() {
        return this.getObjects().map(withNumbers);
      },
    },
  }),
};
