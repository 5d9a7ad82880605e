import { PlayClock } from '../../audio/play-clock.ts';
import type { AudioBus, AudioOutput, AudioVoice } from '../../platform/audio-output.ts';
import type { Sound } from '../../platform/sound.ts';
import type { AudioReport, AudioRequest, VoiceCall } from './audio-messages.ts';

/** A worker has no Web Audio, so its page plays for it. */
export class RemoteAudio implements AudioOutput {
  locked = true;
  hidden = false;
  readonly #port: MessagePort;
  /** Those that the page has been sent. It keeps each for as long as the worker does. */
  readonly #sounds = new WeakMap<Sound, number>();
  readonly #dropped = new FinalizationRegistry<number>((sound) =>
    this.#post({ kind: 'forget', sound }),
  );
  readonly #endCallbacks = new Map<number, () => void>();
  #nextId = 0;

  constructor(port: MessagePort, onChange: () => void) {
    this.#port = port;
    port.onmessage = ({ data }: MessageEvent<AudioReport>) => {
      if (data.kind === 'ended') return this.#endCallbacks.get(data.voice)?.();
      this.locked = data.locked;
      this.hidden = data.hidden;
      onChange();
    };
  }

  setVolume(...args: [AudioBus, number, boolean]): void {
    this.#post({ kind: 'volume', args });
  }

  createVoice(sound: Sound, bus: AudioBus, onEnd: () => void): AudioVoice | null {
    if (!sound.source) return null;
    const voice = this.#nextId++;
    this.#post({ kind: 'voice', voice, sound: this.#share(sound), bus });
    this.#endCallbacks.set(voice, onEnd);
    const send = (...call: VoiceCall): void => this.#post({ kind: 'call', voice, call });
    const clock = new PlayClock(sound.duration, () => performance.now() / 1000);
    return {
      get position() {
        return clock.position;
      },
      play: (position) => send('play', (clock.position = position)),
      pause: () => send('pause'),
      setLoop: (loop) => send('setLoop', (clock.loop = loop)),
      setPitch: (pitch) => send('setPitch', (clock.pitch = pitch)),
      setLevels: (...levels) => send('setLevels', ...levels),
      destroy: () => {
        this.#endCallbacks.delete(voice);
        send('destroy');
      },
    };
  }

  destroy(): void {
    this.#post({ kind: 'destroy' });
    this.#port.onmessage = null;
  }

  #share(sound: Sound): number {
    let id = this.#sounds.get(sound);
    if (id !== undefined) return id;
    this.#sounds.set(sound, (id = this.#nextId++));
    this.#dropped.register(sound, id);
    const { name, duration, source } = sound;
    this.#post({ kind: 'sound', sound: id, name, duration, source });
    return id;
  }

  #post(request: AudioRequest): void {
    this.#port.postMessage(request);
  }
}
