import type { Encoding } from '../core/encoding.ts';
import type { Tokenizer } from './tokenizer.ts';

/** Texts of similar length and varied subject and tone, each with an aspect term. They are in no benchmark. */
export const CALIBRATION_PAIRS = [
  ['The noodles were wonderfully chewy, but our waiter forgot the drinks twice and never apologised.', 'waiter'],
  ["Battery life is awful: I can't get through a 2-hour flight without the charger.", 'Battery life'],
  ['We booked a table for 8 pm on Friday and ordered the lamb, a salad and two coffees.', 'lamb'],
  ['LOVE this keyboard!!! Best $79 I have spent all year, would definitely buy again :)', 'keyboard'],
  ['The room smelled of smoke, the shower leaked, and nobody at the front desk cared.', 'front desk'],
  ['It ships with Windows 11, 16 GB of RAM and a 512GB SSD (no HDMI port).', 'SSD'],
  ['not bad i guess , although the wine list is rather short and a bit overpriced ...', 'wine list'],
  ['Why would anyone put the power button next to "delete"? What a terrible design.', 'power button'],
  ['Friendly staff, cozy atmosphere and the best crème brûlée in the whole city - highly recommended!', 'atmosphere'],
  ['Tech support kept me on hold for an hour, then said that the warranty had expired.', 'Tech support'],
  ['The screen is bright and sharp while the speakers sound thin; otherwise it works as advertised.', 'speakers'],
  ['Delivery took three weeks and the box was crushed, yet the shoes themselves fit perfectly.', 'shoes'],
  ["My kids didn't touch the pizza because the crust was soggy, cold and far too salty.", 'crust'],
  ['After the latest update the app loads faster and it no longer crashes when I upload photos.', 'app'],
  ['Prices are reasonable for Manhattan, portions are huge, and the sushi is always fresh.', 'Prices'],
  ['The plot drags in the middle, though the acting and the music nearly make up for it.', 'acting'],
];

/** Inputs that sample an encoder's activation ranges: pairs, single sentences, and one long text. */
export function createCalibrationBatches(tokenizer: Tokenizer, maxTokens: number): Encoding[][] {
  const texts = CALIBRATION_PAIRS.map(([text]) => text);
  const short = [
    ...CALIBRATION_PAIRS.map(([text, term]) => tokenizer.encode(text, term)),
    ...texts.slice(0, CALIBRATION_PAIRS.length / 2).map((text) => tokenizer.encode(text)),
  ];
  const long = [tokenizer.encode(texts.slice(CALIBRATION_PAIRS.length / 2).join(' '))];
  return [short, long]
    .map((batch) => batch.filter(({ ids }) => ids.length <= maxTokens))
    .filter((batch) => batch.length > 0);
}
