import { decodeSound } from '../../assets/loaders/decode-sound.ts';
import { WebAudioOutput } from '../../audio/web-audio-output.ts';
import type { AudioVoice } from '../../platform/audio-output.ts';
import type { Sound } from '../../platform/sound.ts';
import type { AudioReport, AudioRequest } from './audio-messages.ts';

/** In the page, plays what one `RemoteAudio` asks for, until that or the connection ends. */
export function serveAudio(port: MessagePort, signal: AbortSignal): void {
  if (signal.aborted) return;
  // Promises, since a sound is decoded when it is first played. Calls wait for that, in order.
  const sounds = new Map<number, Promise<Sound>>();
  const voices = new Map<number, Promise<AudioVoice | null>>();
  const post = (report: AudioReport): void => port.postMessage(report);
  const output = new WebAudioOutput(undefined, () => queueMicrotask(reportState));

  function reportState(): void {
    post({ kind: 'state', locked: output.locked, hidden: output.hidden });
    for (const voice of voices.values()) void voice.then((ready) => ready?.retry?.());
  }

  function close(): void {
    signal.removeEventListener('abort', close);
    port.close();
    for (const voice of voices.values()) void voice.then((ready) => ready?.destroy());
    output.destroy();
  }

  port.onmessage = ({ data }: MessageEvent<AudioRequest>) => {
    switch (data.kind) {
      case 'sound':
        return sounds.set(data.sound, prepare(data));
      case 'forget':
        return sounds.delete(data.sound);
      case 'voice': {
        const onEnd = (): void => post({ kind: 'ended', voice: data.voice });
        const voice = sounds.get(data.sound)!.then((sound) => {
          if (!sound.source) onEnd();
          return output.createVoice(sound, data.bus, onEnd);
        });
        return voices.set(data.voice, voice);
      }
      case 'call': {
        const [name, ...args] = data.call;
        void voices
          .get(data.voice)
          ?.then((voice) => voice && Reflect.apply(voice[name], voice, args));
        return name === 'destroy' && voices.delete(data.voice);
      }
      case 'volume':
        return output.setVolume(...data.args);
      case 'destroy':
        return close();
    }
  };
  signal.addEventListener('abort', close);
  reportState();
}

/** A sound that cannot be decoded is reported once, and has no source. */
async function prepare({ name, duration, source }: Sound): Promise<Sound> {
  if (!(source instanceof Blob)) return { name, duration, source };
  try {
    return { name, duration, source: await decodeSound(source, duration) };
  } catch (cause) {
    reportError(new Error(`The sound "${name}" cannot be played in this browser.`, { cause }));
    return { name, duration, source: null };
  }
}
