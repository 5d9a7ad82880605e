import { download } from '../../browser/overlay/download.ts';
import type { Session } from '../session.ts';
import { box, button, count, make, type Part, write } from './dom.ts';

/** Records a run, saves it, and plays one back. */
export function replayTab(session: Session): Part {
  const { transport } = session;
  if (!transport.canReplay) {
    const element = box(
      'page',
      make(
        'p',
        {},
        'A replay goes from the start, so the inspector must be able to start the game:',
      ),
      make('code', {}, 'inspect(director, { startGame })'),
    );
    return { element, refresh() {} };
  }

  function save(): void {
    const text = JSON.stringify(transport.getRecording());
    download(new File([text], 'replay.json', { type: 'application/json' }));
  }

  async function load(): Promise<void> {
    const file = chooser.files![0];
    // Otherwise the same file could not be chosen twice.
    chooser.value = '';
    const text = await file.text();
    if (!session.signal.aborted) await transport.play(text);
  }

  const chooser = make('input', {
    type: 'file',
    accept: '.json,application/json',
    hidden: true,
    onchange: () => session.act(load),
  });
  const command = (label: string, title: string, task: () => unknown): HTMLButtonElement =>
    button(label, title, () => session.act(task));
  const record = command('Record', 'Start the game anew, and record it', () => transport.record());
  const stop = command('Stop', 'Stop recording or playing', () => transport.stop());
  const play = command('Play', 'Play the recording', () =>
    transport.play(transport.getRecording()!),
  );
  const saver = command('Save', 'Download the recording', save);
  const loader = command('Load', 'Play a recording from a file', () => chooser.click());
  const state = make('p', { className: 'state' });
  const progress = make('progress', { ariaLabel: 'Frames played' });

  function refresh(): void {
    const { mode, length, played } = transport;
    const frames = `${count(length)} frames`;
    const states = {
      live: length > 0 ? `A recording of ${frames}` : 'Nothing is recorded',
      recording: `Recording: ${frames}`,
      playing: `Playing: ${count(played)} of ${frames}`,
    };
    write(state, states[mode]);
    stop.disabled = mode === 'live';
    play.disabled = saver.disabled = length === 0;
    progress.value = played / (length || 1);
  }

  const element = box(
    'page',
    box('bar', record, stop, play, saver, loader, chooser),
    state,
    progress,
    make(
      'p',
      {},
      'Record, Play and Load start the game anew. Pause and Step work on a playback too.',
    ),
  );
  return { element, refresh };
}
