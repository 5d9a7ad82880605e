/** Offers a file to the player as a download. A worker cannot. */
export function download(file: File): void {
  if (!globalThis.document) return;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
