/** The folder with its slash, the name, the extension with its dot, and the query. */
function partsOf(url: string): [string, string, string, string] {
  const [, folder, name, extension, query] =
    /^((?:[^?]*[/\\])?)([^?]*?)(\.[^./\\?]*)?(\?.*)?$/s.exec(url)!;
  return [folder, name, extension ?? '', query ?? ''];
}

/** Works on the text of URLs. A query is no part of a file's name. */
export const path = {
  join(...parts: string[]): string {
    return parts.reduce(
      (joined, part) => `${joined}${joined && '/'}${part}`.replace(/[/\\]$/, ''),
      '',
    );
  },

  /** Null for a file that has none. */
  extname(url: string): string | null {
    return partsOf(url)[2] || null;
  },

  mainFileName(url: string): string {
    const [folder, name] = partsOf(url);
    return folder + name;
  },

  /** @param dropped An extension to leave out, if the file has it. */
  basename(url: string, dropped = ''): string {
    const [, name, extension] = partsOf(url.replace(/[/\\]$/, ''));
    return extension.toLowerCase() === dropped.toLowerCase() ? name : name + extension;
  },

  dirname(url: string): string {
    return partsOf(url)[0].slice(0, -1);
  },

  changeExtname(url: string, extension = ''): string {
    const [folder, name, , query] = partsOf(url);
    return folder + name + extension + query;
  },

  changeBasename(url: string, basename: string, keepsExtension = false): string {
    if (basename.startsWith('.')) return path.changeExtname(url, basename);
    const [folder, , extension, query] = partsOf(url);
    return folder + basename + (keepsExtension ? extension : '') + query;
  },
};
