import { markup } from './html.js';

/** Strokes on a grid of 24. */
const PATHS = {
  search: 'M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0zM15.5 15.5 20 20',
  theme: 'M20 12a8 8 0 1 1-16 0 8 8 0 0 1 16 0zM12 4v16M12 8h6.5M12 12h8M12 16h6.5',
  menu: 'M4 7h16M4 12h16M4 17h16',
  left: 'M14.5 6l-6 6 6 6',
  right: 'M9.5 6l6 6-6 6',
  grid: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  play: 'M7 5v14l12-7z',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  tree: 'M9 3h6v5H9zM3 16h6v5H3zM15 16h6v5h-6zM12 8v4M6 16v-4h12v4',
  check: 'M3 4h18v16H3zM8 12l3 3 5-6',
  file: 'M5 3h9l5 5v13H5zM14 3v5h5M9 13h6M9 17h4',
  box: 'M12 3l8 4v10l-8 4-8-4V7zM4 7l8 4 8-4M12 11v10',
  pad: 'M7 6h10a5 6 0 0 1 0 12H7A5 6 0 0 1 7 6zM6 12h4M8 10v4M15 13.5h0M17.5 10.5h0',
  close: 'M6 6l12 12M18 6 6 18',
};

export const icon = (name) =>
  markup`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${PATHS[name]}"/></svg>`;

/** Half a coconut, whose three eyes are a tree of nodes. */
export const LOGO = markup`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" aria-hidden="true"><circle cx="16" cy="16" r="14" fill="#fff6e6" stroke="#c9702a" stroke-width="4"/><path d="M11 19.5 16 11l5 8.5" fill="none" stroke="#3a2412" stroke-width="1.5"/><path d="M11 19.5h0M16 11h0M21 19.5h0" stroke="#3a2412" stroke-width="5.5" stroke-linecap="round"/></svg>`;
