/** What an `AudioEngine` in a worker and the page's speakers tell each other. Sounds and voices go by number. */
import type { AudioBus, AudioVoice } from '../../platform/audio-output.ts';
import type { Sound } from '../../platform/sound.ts';

type VoiceMethod = 'play' | 'pause' | 'setLoop' | 'setPitch' | 'setLevels' | 'destroy';
export type VoiceCall = {
  [Name in VoiceMethod]: [Name, ...Parameters<AudioVoice[Name]>];
}[VoiceMethod];

export type AudioRequest =
  | ({ readonly kind: 'sound'; readonly sound: number } & Sound)
  | { readonly kind: 'forget'; readonly sound: number }
  | {
      readonly kind: 'voice';
      readonly voice: number;
      readonly sound: number;
      readonly bus: AudioBus;
    }
  | { readonly kind: 'call'; readonly voice: number; readonly call: VoiceCall }
  | { readonly kind: 'volume'; readonly args: [AudioBus, number, boolean] }
  | { readonly kind: 'destroy' };

export type AudioReport =
  | { readonly kind: 'state'; readonly locked: boolean; readonly hidden: boolean }
  | { readonly kind: 'ended'; readonly voice: number };
