import { messageOf } from '../../formats/error.ts';

const MOST_ERRORS = 5;
const BUTTON = 'font:16px system-ui;padding:8px 16px';

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  style: string,
  text = '',
): HTMLElementTagNameMap[Tag] {
  const element = parent.appendChild(document.createElement(tag));
  element.style.cssText = style;
  element.textContent = text;
  return element;
}

/** What the page shows over a game: its progress, its errors and its end. */
export class Notices {
  readonly #bar = add(
    document.body,
    'progress',
    'position:fixed;inset:0;margin:auto;width:50%;z-index:1',
  );
  /** An error in an update comes again in every frame. */
  readonly #shown = new Set<string>();
  #panel: HTMLElement | undefined;

  /** @param share From 0 to 1, or null when the game has started. */
  showProgress(share: number | null): void {
    this.#bar.ariaLabel = 'Loading';
    if (share === null) this.#bar.remove();
    else this.#bar.value = share;
  }

  /** The game goes on behind it, as a native one does. */
  showError(error: unknown): void {
    const text = messageOf(error);
    if (this.#shown.has(text) || this.#shown.size >= MOST_ERRORS) return;
    this.#shown.add(text);
    if (!this.#panel?.isConnected) {
      const panel = (this.#panel = add(
        document.body,
        'div',
        'position:fixed;inset:auto 0 0;max-height:45%;overflow:auto;z-index:1;padding:12px;color:#fff;background:#500e',
      ));
      panel.role = 'alert';
      add(panel, 'button', `${BUTTON};float:right`, 'Close').onclick = () => panel.remove();
    }
    add(
      this.#panel,
      'pre',
      'margin:0 0 1em;white-space:pre-wrap;overflow-wrap:anywhere;tab-size:2',
      text,
    );
  }

  showEnd(): void {
    const style = `${BUTTON};position:fixed;inset:0;margin:auto;width:fit-content;height:fit-content`;
    add(document.body, 'button', style, 'Play again').onclick = () => location.reload();
  }
}
