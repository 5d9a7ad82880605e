/** An element that the page is known to have. */
export function find<T extends HTMLElement = HTMLElement>(selector: string): T {
  return document.querySelector<T>(selector)!;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Marks the one button of a group that has this value. */
export function press(group: HTMLElement, value: string): void {
  for (const button of group.querySelectorAll('button'))
    button.ariaPressed = String(button.value === value);
}

export function onChoice(group: HTMLElement, choose: (value: string) => void): void {
  group.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest('button');
    if (button) choose(button.value);
  });
}

export async function copy(text: string, button: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    button.dataset.said = 'Copied';
  } catch {
    button.dataset.said = 'The browser refused to copy';
  }
  setTimeout(() => delete button.dataset.said, 1200);
}
