import type * as copra from '../../index.ts';
import { Class } from '../base/class.ts';
import { p, type Point } from '../base/geometry.ts';
import type { Properties } from './properties.ts';

type MapData = copra.TileMapData;
type GroupData = MapData['objectGroups'][number];

/** Plain data. Unlike in copra it is no node, and its tile objects are not shown. */
export class TMXObjectGroup extends Class {
  groupName = '';
  properties: Properties = {};
  #objects: Properties[] = [];
  #offset = p();

  getGroupName(): string {
    return this.groupName;
  }

  setGroupName(name: string): void {
    this.groupName = name;
  }

  getProperties(): Properties {
    return this.properties;
  }

  propertyNamed(name: string): unknown {
    return this.properties[name];
  }

  getPositionOffset(): Point {
    return p(this.#offset);
  }

  setPositionOffset(offset: copra.Point): void {
    this.#offset = p(offset);
  }

  getObjects(): Properties[] {
    return this.#objects;
  }

  /** Adds one, whatever its name says. */
  setObjects(object: Properties): void {
    this.#objects.push(object);
  }

  getObject(name: string): Properties | null {
    return this.#objects.find((object) => object.name === name) ?? null;
  }

  objectNamed(name: string): Properties | null {
    return this.getObject(name);
  }
}

/**
 * An object as games expect it: whole numbers, y from the bottom of the map to the bottom of its box,
 * and the points of an outline as the file has them, in text.
 */
export function describeObject(object: GroupData['objects'][number], map: MapData): Properties {
  const [x, y, width, height] = [object.x, object.y, object.width, object.height].map(Math.trunc);
  const points = object.points.map((point) => ({ x: `${point.x}`, y: `${point.y}` }));
  return {
    name: object.name,
    type: object.type,
    x,
    y: map.height * map.tileHeight - y - height,
    width,
    height,
    rotation: Math.trunc(object.rotation),
    ...(object.gid !== 0 && { gid: object.gid }),
    ...(object.shape === 'polygon' && { points }),
    ...(object.shape === 'polyline' && { polylinePoints: points }),
  };
}
