import { AssetError, lineAt } from './error.ts';

/** UTF-8, without its byte order mark. Any other encoding is refused, since it would garble names. */
export function textOf(bytes: Uint8Array, file = ''): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    const text = roughTextOf(bytes);
    const where = lineAt(text, text.indexOf('\ufffd'));
    throw new AssetError('the text is not UTF-8. Save it in that encoding.', where, {
      file,
      cause,
    });
  }
}

/** For text of which only the ASCII matters. Bytes that are not UTF-8 become U+FFFD. */
export function roughTextOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

/** @param magic One character for each byte, such as `'\x89PNG'`. */
export function hasMagic(bytes: Uint8Array, magic: string, at = 0): boolean {
  return String.fromCharCode(...bytes.subarray(at, at + magic.length)) === magic;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** White space is ignored, and so is the amount of padding. */
export function decodeBase64(text: string, where = ''): Uint8Array {
  let binary: string;
  try {
    binary = atob(unpadded(text));
  } catch (cause) {
    throw new AssetError('the data is not valid base64.', where, { cause });
  }
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

function unpadded(text: string): string {
  const end = text.indexOf('=');
  return end >= 0 && /^[=\s]*$/.test(text.slice(end)) ? text.slice(0, end) : text;
}

export function concat(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
