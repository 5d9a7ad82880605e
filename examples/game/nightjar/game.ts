import {
  assets,
  type Director,
  Label,
  LoadingScene,
  ResolutionPolicy,
  TransitionFade,
} from 'copra';
import { FIELD, FONT, PALETTE } from './look.ts';
import { Flow } from './screens/flow.ts';
import { applyVolumes, SOUND_FILES } from './sound.ts';

/** From `examples/art`. The animation list brings the atlas, and each effect its picture. */
const FILES = [
  'game/animations.plist',
  'game/nebula.png',
  'game/stars.png',
  'game/fireball.plist',
  'game/sparks.plist',
  'game/exhaust.plist',
  FONT,
  ...SOUND_FILES,
];

/** Runs the game on a director, with or without a view. @returns The end of the loading. */
export function startGame(director: Director): Promise<void> {
  director.setDesignResolutionSize(FIELD.width, FIELD.height, ResolutionPolicy.EXPAND);
  director.setClearColor(PALETTE.night);
  // No shot can jump over its target, however slow a frame is.
  director.setFixedStep(1 / 120);
  applyVolumes(director);

  function showTitle(): TransitionFade {
    // A desktop window shows the sprites at half their size, or less.
    assets.getSpriteFrame('nightjar').texture.generateMipmap();
    return new TransitionFade(0.5, new Flow(director).makeTitle(), PALETTE.night);
  }

  const loading = new LoadingScene(FILES, showTitle, { color: PALETTE.teal });
  const caption = new Label('Loading', 'system-ui, sans-serif', 36);
  caption.setPositionNormalized({ x: 0.5, y: 0.545 });
  loading.addChild(caption);
  director.replaceScene(loading);

  return loading.done.catch((error: unknown) => {
    caption.setString('The game could not be loaded.');
    throw error;
  });
}
