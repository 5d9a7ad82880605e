import { readOutside } from '../platform/outside.ts';
import { show } from '../support/checks.ts';
import { isAbsolute, normalize } from './paths.ts';

/** One size at which a game's art is stored. With no suffix or folder, it is the plain files. */
export interface ArtVariant {
  /** Pixels for each point. */
  readonly resolution: number;
  /** Goes before the ending: `'@2x'` for `ship@2x.png`. */
  readonly suffix?: string;
  /** Goes before the name: `'hd'` for `hd/ship.png`. */
  readonly folder?: string;
}

/** A director, or the screen's pixels for each point. */
export type ArtScreen = number | { getPixelsPerPoint(): number };

export interface ArtVariantsOptions {
  /** An atlas whose `meta.scale` is not 1 has that as its resolution, whatever its name. */
  atlasScale?: boolean;
}

/** The files that can hold lengths in pixels: a name's stem, and then its endings and query. */
const ART =
  /^([^?]*?)(\.(?:png|jpe?g|gif|webp|bmp|avif|tiff?|tga|pvr|plist|json|fnt|xml|tm[xj]|atlas)(?:\.ccz|\.gz)?(?:\?.*)?)$/is;
/** Art is stretched by this much before the next size up, of far more bytes, is taken. */
const STRETCH = 1.1;

/**
 * The sizes at which a game's art is stored. A store that has them loads the one that suits the
 * screen under the plain name.
 *
 *     assets.variants = new ArtVariants([{ resolution: 2, suffix: '@2x' }], director);
 *
 * Images have variants, and so do files that end in `.plist`, `.json`, `.fnt`, `.xml`, `.tmx`,
 * `.tmj` or `.atlas`. Loaded files stay when the screen changes, and a bundle that lists several
 * variants of a file loads one.
 *
 * - An atlas's or a bitmap font's lengths are divided by its resolution. If it has a suffix, its
 *   images are looked for with that suffix first.
 * - So are a tile map's, except for its custom properties. A plain map takes the best variants of
 *   its images, so one map serves all. It is refused unless its tiles, margins and spacing are
 *   whole pixels in the variant.
 * - So are a particle file's. It takes the best variant of its image.
 */
export class ArtVariants {
  readonly atlasScale: boolean;
  /** Those with the longest marks first, so that `-ipadhd` is not taken for `hd`. */
  readonly #variants: Required<ArtVariant>[];
  readonly #screen: ArtScreen;
  #wanted = 1;

  constructor(
    variants: readonly ArtVariant[],
    screen: ArtScreen,
    options: ArtVariantsOptions = {},
  ) {
    if (!(typeof screen === 'number' ? screen > 0 : screen?.getPixelsPerPoint)) {
      throw new TypeError(
        `ArtVariants: expected a director or the screen's pixels for each point, got ${show(screen)}.`,
      );
    }
    this.#variants = variants.map(({ resolution, suffix = '', folder = '' }) => {
      if (resolution > 0 && resolution < Infinity)
        return { resolution, suffix, folder: normalize(folder).replace(/[^/]$/, '$&/') };
      throw new RangeError(`ArtVariants: a resolution must be above 0, not ${show(resolution)}.`);
    });
    this.#variants.sort((a, b) => (b.suffix + b.folder).length - (a.suffix + a.folder).length);
    this.#screen = screen;
    this.atlasScale = options.atlasScale ?? false;
  }

  /** Looks at the screen. The store does so for each load; a playback gets what was recorded. */
  update(): void {
    const screen = this.#screen;
    this.#wanted = readOutside('art resolution', () =>
      typeof screen === 'number' ? screen : screen.getPixelsPerPoint(),
    );
  }

  /**
   * The paths of a name's variants, best first: those that are sharp enough from the smallest up,
   * then the others from the largest down.
   * @param plainResolution That of the plain files, unless they are among the variants.
   */
  pathsOf(name: string, plainResolution = 1): string[] {
    const [, stem, ending] = ART.exec(name) ?? [];
    if (!stem || /^(data|blob):/.test(name) || this.nameOf(name) !== name) return [name];
    const plain = {
      resolution: this.resolutionOf(name) ?? plainResolution,
      suffix: '',
      folder: '',
    };
    const all = [...this.#variants.filter(({ folder }) => !folder || !isAbsolute(name)), plain];
    const isSharp = ({ resolution }: ArtVariant): boolean => resolution * STRETCH >= this.#wanted;
    const sharp = all.filter(isSharp).sort((a, b) => a.resolution - b.resolution);
    const rest = all.filter((each) => !isSharp(each)).sort((a, b) => b.resolution - a.resolution);
    return [...new Set([...sharp, ...rest].map((v) => v.folder + stem + v.suffix + ending))];
  }

  /** A path without the suffix and folder of its variant. */
  nameOf(path: string): string {
    const { suffix = '', folder = '' } = this.#variantOf(path) ?? {};
    return path.replace(ART, (_, stem: string, ending: string) =>
      stem.slice(folder.length, stem.length - suffix.length).concat(ending),
    );
  }

  /** Undefined for a path that is of no variant. */
  resolutionOf(path: string): number | undefined {
    return this.#variantOf(path)?.resolution;
  }

  /** `path` with the suffix of `other`, or undefined if that changes nothing. */
  withSuffixOf(other: string, path: string): string | undefined {
    const stem = ART.exec(other)?.[1];
    const { suffix } = this.#variants.find((v) => v.suffix && stem?.endsWith(v.suffix)) ?? {};
    const [, own, ending] = ART.exec(path) ?? [];
    return suffix && own && !own.endsWith(suffix) ? own + suffix + ending : undefined;
  }

  #variantOf(path: string): Required<ArtVariant> | undefined {
    const stem = ART.exec(path)?.[1];
    return this.#variants.find(
      ({ suffix, folder }) => stem?.startsWith(folder) && stem.endsWith(suffix),
    );
  }
}
