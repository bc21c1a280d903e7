import { POLARITIES } from '@aspectgraph/datasets';
import { COLORS, getPaletteColor, PALETTE } from '@aspectgraph/viz';

const POLARITY_COLORS = [COLORS.vermilion, COLORS.lightGray, COLORS.blue];
const STRIPE_ANGLES = [45, 135, 90, 0];

/** Whether every label is `negative`, `neutral` or `positive`. */
export function areStandardPolarities(labels: readonly string[]): boolean {
  return labels.every((label) => POLARITIES.includes(label));
}

/** Returns CSS that sets `--color` for `label`, and also `--stripes` once the palette repeats. */
export function getLabelStyle(labels: readonly string[], label: string): string {
  if (areStandardPolarities(labels)) return `--color:${POLARITY_COLORS[POLARITIES.indexOf(label)]}`;
  const index = labels.indexOf(label);
  const color = `--color:${getPaletteColor(index)}`;
  const cycle = Math.floor(index / PALETTE.length);
  if (cycle <= 0) return color;
  const angle = STRIPE_ANGLES[(cycle - 1) % STRIPE_ANGLES.length];
  return `${color};--stripes:repeating-linear-gradient(${angle}deg,#fff 0 1.5px,transparent 0 4px)`;
}
