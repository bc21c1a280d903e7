/** Okabe and Ito's colorblind-safe colors, without their yellow and black, and two grays. */
export const COLORS = {
  blue: '#0072b2',
  vermilion: '#d55e00',
  green: '#009e73',
  purple: '#cc79a7',
  orange: '#e69f00',
  skyBlue: '#56b4e9',
  darkGray: '#555555',
  lightGray: '#a3a9b0',
};

/** The categorical palette. */
export const PALETTE = [COLORS.blue, COLORS.vermilion, COLORS.green, COLORS.purple, COLORS.orange, COLORS.skyBlue];

/** Returns the color of the category at `index`, cycling through `PALETTE`. */
export function getPaletteColor(index: number): string {
  return PALETTE[index % PALETTE.length];
}
