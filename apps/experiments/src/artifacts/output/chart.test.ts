import { renderPng, renderSvg } from './chart.ts';

const createTextChart = (text) => ({
  data: { values: [{ text }] },
  width: 200,
  mark: 'text',
  encoding: { text: { field: 'text' } },
});

test('escapes user text, and rasterizes it without system fonts', async () => {
  const svg = await renderSvg(createTextChart('<b>&\u0007'));
  expect(svg).toContain('&lt;b&gt;&amp;');
  const [withText, blank] = [await renderPng(svg), await renderPng(await renderSvg(createTextChart('')))];
  expect(withText.subarray(1, 4).toString()).toBe('PNG');
  expect(withText.length).toBeGreaterThan(blank.length + 200);
});
