import { createRequire } from 'node:module';
import { COLORS, PALETTE } from '@aspectgraph/viz';
import type { Config, TopLevelSpec } from 'vega-lite';

/** Arimo is metric-compatible with Arial, so an SVG keeps its layout in a browser that lacks it. */
const FONT = 'Arimo';
const FONT_FILES = ['400Regular', '700Bold'].map((face) => `@expo-google-fonts/arimo/${face}/Arimo_${face}.ttf`);
const PNG_SCALE = 2;
/** In pixels. A larger image is scaled down, to bound memory use. */
const MAX_PNG_SIDE = 8000;

export interface ChartTitle {
  text: string;
  subtitle: string[];
}

const STYLE: Config = {
  font: `${FONT}, Arial, Helvetica, sans-serif`,
  background: 'white',
  padding: 16,
  view: { stroke: null },
  title: {
    anchor: 'start',
    fontSize: 15,
    subtitleFontSize: 12,
    subtitleColor: COLORS.darkGray,
    subtitlePadding: 6,
    subtitleLineHeight: 16,
    offset: 16,
  },
  axis: { labelFontSize: 11, titleFontSize: 12, titleFontWeight: 'normal', gridColor: '#e8e8e8', titlePadding: 8 },
  legend: { orient: 'bottom', title: null, labelFontSize: 12, labelLimit: 0 },
  range: { category: PALETTE },
};

/** Renders `chart` as SVG. Vega is imported lazily, because it is slow to load. */
export async function renderSvg(chart: TopLevelSpec): Promise<string> {
  const { parse, View } = await import('vega');
  const { compile } = await import('vega-lite');
  // Vega mutates its input data.
  const { spec } = compile(structuredClone(chart), { config: STYLE });
  const view = new View(parse(spec), { renderer: 'none' });
  try {
    // User text may contain control characters, which XML forbids.
    return (await view.toSVG()).replace(/\p{Cc}/gu, ' ');
  } finally {
    view.finalize();
  }
}

/** Rasterizes `svg` with the bundled font, so that the result does not depend on system fonts. */
export async function renderPng(svg: string): Promise<Buffer> {
  const { Resvg } = await import('@resvg/resvg-js');
  const fontFiles = FONT_FILES.map((file) => createRequire(import.meta.url).resolve(file));
  const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: FONT };
  const { width, height } = new Resvg(svg, { font });
  const value = Math.min(PNG_SCALE, MAX_PNG_SIDE / Math.max(width, height));
  return new Resvg(svg, { font, fitTo: { mode: 'zoom', value } }).render().asPng();
}
