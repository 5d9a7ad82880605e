/** What Spine's JSON may hold, in any version. The runtime's own parser takes all this on trust. */
import { AssetError } from '../../index.ts';
import { type AttachmentJson, type SkeletonJson, skinsOf } from './json.ts';
import { checkLimit, MAX_PARTS } from './limits.ts';
import {
  allOf,
  type Check,
  fields,
  listOf,
  mapOf,
  Names,
  number,
  oneOf,
  onlyFields,
  satisfying,
  text,
} from './schema.ts';

const numbers = listOf(number);
const color = satisfying(
  'a colour of 6 or 8 hexadecimal digits',
  (value) => typeof value === 'string' && /^#?([\da-f]{2}){3,4}$/i.test(value),
);
const count = satisfying(
  'a count of up to 65,536',
  (value) => Number.isInteger(value) && (value as number) >= 0 && (value as number) <= 65_536,
);
const inherit = oneOf(
  'normal',
  'onlyTranslation',
  'noRotationOrReflection',
  'noScale',
  'noScaleOrReflection',
);
const curve = satisfying('"stepped" or the numbers of a curve', (value) =>
  Array.isArray(value)
    ? value.length > 0 && value.length % 4 === 0 && value.every(Number.isFinite)
    : value === 'stepped' || value === 'linear' || Number.isFinite(value),
);
const MIXES =
  'mix mixRotate mixX mixY mixScaleX mixScaleY mixShearY rotateMix translateMix scaleMix shearMix';

function keys(checks: Record<string, Check>, ...required: string[]): Check {
  return listOf(fields({ 'time c2 c3 c4': number, curve, ...checks }, ...required));
}

function parts(check: Check): Check {
  const list = listOf(check);
  return (value, where) => {
    if (Array.isArray(value)) checkLimit(value.length, MAX_PARTS, 'entries', where);
    list(value, where);
  };
}

/** The fields that each type of attachment cannot do without. */
const ATTACHMENTS: Record<string, string[]> = {
  region: ['width', 'height'],
  mesh: ['uvs', 'triangles', 'vertices'],
  skinnedmesh: ['uvs', 'triangles', 'vertices'],
  weightedmesh: ['uvs', 'triangles', 'vertices'],
  linkedmesh: ['parent'],
  weightedlinkedmesh: ['parent'],
  boundingbox: ['vertices'],
  clipping: ['vertexCount', 'vertices'],
  path: ['vertexCount', 'vertices', 'lengths'],
  point: [],
};

function attachment(slots: Names): Check {
  const check = fields({
    type: oneOf(...Object.keys(ATTACHMENTS)),
    'name path parent skin': text,
    'x y rotation scaleX scaleY width height': number,
    'uvs triangles vertices lengths': numbers,
    vertexCount: count,
    color,
    end: slots.refer,
    sequence: fields({ 'count start digits setup': count }, 'count'),
  });
  return (value, where) => {
    check(value, where);
    const json = value as AttachmentJson;
    const type = json.parent ? 'linkedmesh' : (json.type ?? 'region');
    const missing = ATTACHMENTS[type]?.find((field) => (json[field] ?? null) === null);
    if (missing) throw new AssetError(`a ${type} needs "${missing}".`, where);
    const plainLength = (json.uvs as number[])?.length ?? 2 * (json.vertexCount as number);
    if (json.vertices && plainLength >= 0 && json.vertices.length !== plainLength) {
      checkWeights(json.vertices, plainLength / 2, `${where}.vertices`);
    }
  };
}

/** Each vertex is a count of bones, and then four numbers for each of those. */
function checkWeights(numbers: number[], vertexCount: number, where: string): void {
  let at = 0;
  for (; vertexCount > 0 && Number.isInteger(numbers[at]) && numbers[at] >= 0; vertexCount--) {
    at += 1 + 4 * numbers[at];
  }
  if (vertexCount !== 0 || at !== numbers.length) {
    throw new AssetError('the numbers do not match the count of vertices.', where);
  }
}

export function checkJson(json: unknown): asserts json is SkeletonJson {
  const bones = new Names('a bone that comes earlier');
  const slots = new Names('a slot');
  const ik = new Names('an IK constraint');
  const transform = new Names('a transform constraint');
  const path = new Names('a path constraint');
  const physics = new Names('a physics constraint');
  const skins = new Names('a skin');
  const events = new Names('an event');

  const bone = fields(
    {
      parent: bones.refer,
      name: bones.define,
      'x y length rotation scaleX scaleY shearX shearY': number,
      'inherit transform': inherit,
      color,
    },
    'name',
  );
  const slot = fields(
    {
      name: slots.define,
      bone: bones.refer,
      attachment: text,
      'color dark': color,
      blend: oneOf('normal', 'additive', 'multiply', 'screen'),
    },
    'name',
    'bone',
  );
  const constraints = (names: Names, target: Names, ...required: string[]): Check =>
    parts(
      fields(
        {
          name: names.define,
          bone: bones.refer,
          bones: listOf(bones.refer),
          target: target.refer,
          [`${MIXES} order softness rotation x y scaleX scaleY shearX shearY position spacing`]:
            number,
          'rotate limit fps inertia strength damping mass wind gravity': number,
          positionMode: oneOf('fixed', 'percent'),
          spacingMode: oneOf('length', 'fixed', 'percent', 'proportional'),
          rotateMode: oneOf('tangent', 'chain', 'chainScale'),
        },
        'name',
        ...required,
      ),
    );
  const attachments = mapOf(slots.refer, mapOf(text, attachment(slots)));
  const skinList = listOf(
    fields(
      {
        name: skins.define,
        bones: listOf(bones.refer),
        ik: listOf(ik.refer),
        transform: listOf(transform.refer),
        path: listOf(path.refer),
        physics: listOf(physics.refer),
        attachments,
      },
      'name',
    ),
  );

  const values = keys({ [`value angle x y position spacing softness ${MIXES}`]: number });
  const deform = keys({ offset: number, vertices: numbers });
  const byAttachment = (check: Check): Check =>
    allOf(mapOf(skins.refer, mapOf(slots.refer, mapOf(text, check))), (value, where) =>
      checkAttachmentsExist(json as SkeletonJson, value as object, where),
    );
  const offset = fields({ slot: slots.refer, offset: number }, 'slot', 'offset');
  const animation = fields({
    bones: mapOf(
      bones.refer,
      onlyFields({
        'rotate translate translatex translatey scale scalex scaley shear shearx sheary': values,
        'flipX flipY': keys({}),
        inherit: keys({ inherit }),
      }),
    ),
    slots: mapOf(
      slots.refer,
      onlyFields({
        attachment: keys({ name: text }),
        'color rgba rgb': keys({ color }, 'color'),
        'twoColor rgba2 rgb2': keys({ 'light dark': color }, 'light', 'dark'),
        alpha: values,
      }),
    ),
    ik: mapOf(ik.refer, values),
    transform: mapOf(transform.refer, values),
    'path paths': mapOf(path.refer, onlyFields({ 'position spacing mix': values })),
    // No name stands for all of them.
    physics: mapOf((name, where) => name && physics.refer(name, where), mapOf(text, values)),
    'deform ffd': byAttachment(deform),
    attachments: byAttachment(
      onlyFields({ deform, sequence: keys({ index: count, delay: number }) }),
    ),
    'drawOrder draworder': keys({ offsets: listOf(offset) }),
    events: keys({ name: events.refer }, 'name'),
  });

  fields(
    {
      skeleton: fields({ spine: text }),
      bones: parts(bone),
      slots: parts(slot),
      ik: constraints(ik, bones, 'bones', 'target'),
      transform: constraints(transform, bones, 'target'),
      path: constraints(path, slots, 'bones', 'target'),
      physics: constraints(physics, bones, 'bone'),
      skins: (value, where) =>
        (Array.isArray(value) ? skinList : mapOf(skins.define, attachments))(value, where),
      events: mapOf(events.define, fields({})),
      animations: mapOf(new Names('an animation').define, animation),
    },
    'bones',
  )(json, '');
}

/** @param timelines By skin, slot and attachment. */
function checkAttachmentsExist(json: SkeletonJson, timelines: object, where: string): void {
  for (const { name: skin, attachments } of skinsOf(json)) {
    const bySlot = (timelines as Record<string, Record<string, object>>)[skin];
    for (const slot in bySlot) {
      const missing = Object.keys(bySlot[slot]).find((name) => !attachments?.[slot]?.[name]);
      if (missing === undefined) continue;
      throw new AssetError(
        'the skin has no such attachment.',
        `${where}.${skin}.${slot}.${missing}`,
      );
    }
  }
}
