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

/** @internal */
export const tileMapClasses = {
  TMXTiledMap: bind(TMXTiledMap, Node, {
    statics: { create },
    methods: {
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
        return this.getObject(name) ?? {};
      },
    },
  }),
};
