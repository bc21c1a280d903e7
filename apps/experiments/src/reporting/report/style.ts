/** Figures have a white background. Dark mode inverts their lightness and preserves their hues. */
export const STYLE = `
:root { color-scheme: light dark; --holds: #0067a1; --reversed: #b04a00; }
@media (prefers-color-scheme: dark) {
  :root {
    --background: #141414; --text: #e6e8ea; --muted: #a2aab3; --border: #3a3f45; --surface: #22262a;
    --holds: #6cbcf0; --reversed: #f5a15f;
  }
  figure svg { filter: invert(.92) hue-rotate(180deg); }
}
body { max-width: 72rem; overflow-wrap: break-word; }
h1 { margin-bottom: .5rem; }
h2 { margin: 2.5rem 0 .5rem; padding-top: 1rem; border-top: 1px solid var(--border); }
h3 { margin: 1.5rem 0 .4rem; }
code { padding: .1em .35em; border-radius: .25em; background: var(--surface); font-size: .9em; }
summary { margin: .6rem 0; color: var(--muted); }
dt { margin-top: .5rem; font-weight: 600; }
dd { display: list-item; margin-left: 1.2rem; }
nav ul { columns: 24rem; column-gap: 2.5rem; padding-left: 1.2rem; }
figure, .table { margin: .75rem 0; overflow-x: auto; }
figure svg { display: block; max-width: max(100%, 36rem); height: auto; }
table { font-size: .875rem; }
th, td { padding: .25rem 1rem .25rem 0; border-bottom: 1px solid var(--surface); vertical-align: top; }
th { border-color: var(--border); color: var(--muted); vertical-align: bottom; }
.long { min-width: 10rem; }
.long:first-child { min-width: min(12rem, 40vw); }
td.number { white-space: nowrap; }
td.paired { min-width: 9em; white-space: normal; }
.notes { margin: .5rem 0; padding-left: 1.2rem; font-size: .85rem; }
.notes, .muted { color: var(--muted); }
.holds { color: var(--holds); font-weight: 600; }
.reversed { color: var(--reversed); font-weight: 600; }
`;
