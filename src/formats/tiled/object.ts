import type { Fields } from './fields.ts';
import type { ObjectData, TMXShapeKind, TMXText } from './model.ts';
import { inherit, readProperties } from './properties.ts';

const DEFAULT_FONT_SIZE = 16;

const BLANK: ObjectData = {
  id: 0,
  name: '',
  type: '',
  shape: 'rect',
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  rotation: 0,
  visible: true,
  opacity: 1,
  gid: 0,
  points: [],
  text: null,
  properties: /* @__PURE__ */ Object.create(null),
};

/** What the object does not state is taken from its template. */
export function readObject(object: Fields, template = BLANK): ObjectData {
  const shape = shapeOf(object);
  const hasPoints = shape === 'polygon' || shape === 'polyline';
  return {
    id: object.number('id', 0),
    name: object.string('name') || template.name,
    type: classOf(object) || template.type,
    shape: shape ?? template.shape,
    x: object.number('x', 0),
    y: object.number('y', 0),
    width: object.number('width', template.width),
    height: object.number('height', template.height),
    rotation: object.number('rotation', template.rotation),
    visible: object.boolean('visible', template.visible),
    opacity: object.number('opacity', template.opacity),
    gid: object.integer('gid', -(2 ** 31), template.gid) >>> 0,
    points: hasPoints ? object.list(shape).map((at) => at.point('x', 'y')) : template.points,
    text: object.has('text') ? readText(object.child('text')) : template.text,
    properties: inherit(
      template === BLANK ? undefined : template.properties,
      readProperties(object),
    ),
  };
}

/** Tiled 1.9 alone writes `class` where the others write `type`. */
export function classOf(fields: Fields): string {
  return fields.string('type') || fields.string('class');
}

function shapeOf(object: Fields): TMXShapeKind | undefined {
  return (
    (['polygon', 'polyline'] as const).find((shape) => object.has(shape)) ??
    (['ellipse', 'capsule', 'point'] as const).find((shape) => object.boolean(shape))
  );
}

function readText(text: Fields): TMXText {
  // Tiled writes -1 for a font whose size is in points, and does not say how many.
  const size = text.number('pixelsize', DEFAULT_FONT_SIZE);
  return {
    text: text.string('text'),
    fontFamily: text.string('fontfamily', 'sans-serif'),
    fontSize: size < 0 ? DEFAULT_FONT_SIZE : size,
    color: text.color('color') ?? { r: 0, g: 0, b: 0, a: 255 },
    bold: text.boolean('bold'),
    italic: text.boolean('italic'),
    underline: text.boolean('underline'),
    strikethrough: text.boolean('strikeout'),
    wrap: text.boolean('wrap'),
    horizontalAlignment: text.choice('halign', 'left', 'center', 'right', 'justify'),
    verticalAlignment: text.choice('valign', 'top', 'center', 'bottom'),
  };
}
