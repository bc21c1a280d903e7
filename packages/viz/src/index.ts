export { layOutArcs, type Arc, type ArcLayout } from './arcs.ts';
export { layOutDendrogram, type DendrogramLayout } from './dendrogram.ts';
export { renderPage, type PageOptions } from './page.ts';
export { COLORS, getPaletteColor, PALETTE } from './palette.ts';
