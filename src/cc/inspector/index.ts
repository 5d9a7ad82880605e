import { inspect as inspectDirector, type Inspector } from '../../inspector/index.ts';
import { getDirector } from '../app/current.ts';

/** Opens copra's inspector on the game. */
export function inspect(): Inspector {
  return inspectDirector(getDirector());
}
