import { LINE_HEIGHT } from './long-list.ts';

export const COLORS = {
  text: '#dfe3ec',
  accent: '#f4b860',
  update: '#6aa5f8',
  draw: '#f4b860',
  interval: '#4f9d78',
} as const;

const FONT = '12px/1.4 system-ui, sans-serif';

export const OVERLAY_STYLE = `
:host { all: initial; }
.overlay { position: fixed; z-index: 2147483646; overflow: hidden; contain: strict; pointer-events: none; }
.picking { pointer-events: auto; cursor: crosshair; touch-action: none; box-shadow: inset 0 0 0 2px ${COLORS.accent}; }
.overlay > * { position: absolute; pointer-events: none; }
.empty > * { display: none; }
svg { width: 100%; height: 100%; }
polygon { fill: #6aa5f833; stroke: ${COLORS.update}; stroke-width: 1.5; }
circle { fill: ${COLORS.accent}; stroke: #14161d; stroke-width: 1.5; }
.label {
  max-width: 240px; padding: 1px 6px; border-radius: 3px; overflow: hidden; text-overflow: ellipsis;
  white-space: nowrap; font: ${FONT}; background: #14161de0; color: ${COLORS.text};
}`;

export const PANEL_STYLE = `
:host { all: initial; display: contents; }
* { box-sizing: border-box; scrollbar-width: thin; scrollbar-color: #3a4156 transparent; }
section {
  --rule: 1px solid #2c3142; --dim: #939bb0;
  display: flex; flex-direction: column; height: 100%; min-height: 360px; overflow: hidden; outline: none;
  background: #181b24; color: ${COLORS.text}; color-scheme: dark; accent-color: ${COLORS.accent};
  font: ${FONT}; font-variant-numeric: tabular-nums;
}
.floating {
  position: fixed; z-index: 2147483647; min-height: 0; width: min(380px, 100vw - 16px);
  top: min(var(--top, 8px), 100dvh - 40px); right: clamp(0px, var(--right, 8px), 100vw - 380px);
  height: min(860px, 100dvh - var(--top, 8px) - 8px);
  border: var(--rule); border-radius: 8px; box-shadow: 0 8px 32px #0008;
}
.docked { position: fixed; inset: auto 0 0; z-index: 2147483647; height: 55dvh; min-height: 0; border-top: var(--rule); }
.docked header button, .docked nav button, .docked .bar button { min-width: 36px; min-height: 36px; }
.docked .details { flex-basis: 45%; }
.floating header { cursor: move; touch-action: none; }
section.folded { height: auto; min-height: 0; }
.folded nav, .folded main, footer:empty, main > [hidden] { display: none; }

header, .bar { display: flex; align-items: center; gap: 4px; }
header { padding: 6px 6px 6px 10px; background: #1f2330; user-select: none; }
header b { margin-right: 6px; color: ${COLORS.accent}; font-size: 14px; }
.frame { flex: 1; overflow: hidden; text-align: right; white-space: nowrap; }
.frame[data-mode=recording]::before { content: '● '; color: #f07178; }
.frame[data-mode=playing]::before { content: '▶ '; color: #7fd6a4; }
button { padding: 3px 10px; border: 0; border-radius: 4px; background: #2f3548; color: inherit; font: inherit; cursor: pointer; }
button:hover { background: #3c445c; }
button:disabled { opacity: 0.4; pointer-events: none; }
button[aria-pressed=true] { background: ${COLORS.accent}; color: #181b24; }
.icon { width: 24px; padding: 0; background: none; font-size: 16px; }
:is(button, input, textarea, .list):focus-visible { outline: 1px solid ${COLORS.accent}; outline-offset: -1px; }
nav { display: flex; border-bottom: var(--rule); background: #1f2330; }
nav button { flex: 1; padding: 6px 0; border-radius: 0; background: none; color: var(--dim); }
nav [aria-selected=true] { color: inherit; box-shadow: inset 0 -2px ${COLORS.accent}; }
main, .tree, .column { display: flex; flex: 1; flex-direction: column; min-height: 0; }
footer { max-height: 30%; padding: 6px 10px; overflow: auto; overflow-wrap: anywhere; background: #43262c; color: #ffc9cd; }
p { margin: 10px 0; color: var(--dim); }
code, .class, .reason { color: #8db9fa; }
.dim { color: var(--dim); }

input, textarea {
  min-width: 0; padding: 2px 6px; border: var(--rule); border-radius: 4px;
  background: #11131a; color: inherit; font: inherit;
}
[type=search] { margin: 6px; padding: 4px 8px; }
[type=checkbox] { justify-self: start; margin: 0; }
[type=color] { width: 100%; height: 22px; padding: 0 2px; }
textarea { grid-column: span 2; resize: vertical; }

.list { flex: 1; overflow: hidden auto; overscroll-behavior: contain; overflow-anchor: none; contain: strict; }
.track { overflow: clip; }
.line {
  display: flex; flex: none; gap: 6px; height: ${LINE_HEIGHT}px; padding: 0 10px; line-height: ${LINE_HEIGHT}px;
  white-space: nowrap; background-image: linear-gradient(90deg, #6aa5f826 var(--share, 0%), #0000 0);
}
.line > * { flex: none; }
.line .name { flex: 1; min-width: 0; overflow: hidden; text-overflow: ellipsis; }
.index { width: 36px; }
.reason { width: 56px; }
.number { min-width: 64px; text-align: right; }
.titles { border-block: var(--rule); }
.titles > * { color: var(--dim); }
.tree .line { gap: 0; padding-left: calc(2px + var(--depth) * 12px); cursor: default; user-select: none; }
.twist { width: 20px; color: var(--dim); text-align: center; cursor: pointer; }
.class { margin-right: 6px; }
.lines > :hover { background-color: #232838; }
.lines > [aria-selected=true] { background-color: #2c4069; }
.faded > * { opacity: 0.45; }

.page, .details { padding: 4px 10px 10px; overflow: auto; overscroll-behavior: contain; }
.details { flex: 0 0 60%; outline: none; border-top: var(--rule); }
.summary { flex: none; }
.bar { margin-top: 8px; }
.heading { display: flex; gap: 12px; margin: 8px 0 4px; color: ${COLORS.accent}; font-weight: 600; }
.heading:has(+ .facts:empty) { display: none; }
.form { display: grid; grid-template-columns: auto 1fr 1fr; align-items: center; gap: 3px 6px; }
.form > span, .fact > :last-child { color: var(--dim); }
.fact { display: flex; justify-content: space-between; gap: 12px; padding: 1px 0; overflow-wrap: anywhere; }
.fact > :last-child { flex: none; max-width: 62%; text-align: right; }
.figures { display: flex; gap: 6px; margin-top: 6px; color: var(--dim); white-space: nowrap; }
.figures div { flex: 1; padding: 6px 8px; border-radius: 6px; background: #1f2330; }
.figures b, .state { display: block; color: ${COLORS.text}; font-size: 16px; font-weight: 600; }
.key { color: var(--dim); font-weight: 400; }
.key::before { content: '■ '; color: ${COLORS.update}; }
.key.draw::before { color: ${COLORS.draw}; }
canvas { display: block; width: 100%; height: 120px; background: #11131a; }
progress { width: 100%; }`;

export const CONTROLS_STYLE = `
:host { all: initial; display: contents; }
* { box-sizing: border-box; }
section {
  position: fixed; inset: auto 0 0; z-index: 2147483645; display: flex; flex-wrap: wrap; gap: 2px 20px;
  align-items: center; justify-content: center; max-height: 38dvh; overflow: auto; overscroll-behavior: contain;
  padding: 8px max(14px, env(safe-area-inset-left)) max(8px, env(safe-area-inset-bottom));
  /* A glow at the bottom says that there is more, until the end of the list covers it. */
  background: linear-gradient(#181b24 0 0) bottom / 100% 20px no-repeat local,
    linear-gradient(#0000, #f4b86050) bottom / 100% 20px no-repeat #181b24;
  border-top: 1px solid #2c3142; color: ${COLORS.text}; color-scheme: dark;
  accent-color: ${COLORS.accent}; font: 14px/1.3 system-ui, sans-serif; font-variant-numeric: tabular-nums;
  scrollbar-width: thin; touch-action: manipulation;
}
label { display: flex; align-items: center; gap: 8px; max-width: 100%; min-height: 32px; user-select: none; }
label:has([type=range]) { flex: 1 1 270px; max-width: min(100%, 380px); }
label:has([type=range]) > :first-child { min-width: 84px; }
/* Many controls line up in columns. */
section:has(> :nth-child(10)) label { flex: 1 1 270px; max-width: min(100%, 380px); }
section:has(> :nth-child(10)) label > :first-child { min-width: 108px; }
label:has([type=checkbox]) { flex-direction: row-reverse; justify-content: flex-end; cursor: pointer; }
[type=range] { flex: 1; width: 0; height: 32px; margin: 0; touch-action: pan-y; }
[type=checkbox] { width: 18px; height: 18px; margin: 0; }
.figure { min-width: 40px; color: #939bb0; }
button, select {
  min-width: 0; min-height: 30px; margin-block: 2px; padding: 0 12px; border: 0; border-radius: 6px;
  background: #2f3548; color: inherit; font: inherit; cursor: pointer;
}
button:hover, select:hover { background: #3c445c; }
:focus-visible { outline: 2px solid ${COLORS.accent}; }
p { width: 100%; margin: 4px 0; color: #aab2c6; text-align: center; white-space: pre-line; overflow-wrap: anywhere; }
p:empty { display: none; }
@media (pointer: coarse) { label, button, select { min-height: 40px; } }`;
