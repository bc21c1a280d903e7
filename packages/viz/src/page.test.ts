import { h } from 'hastscript';
import { renderPage } from './page.ts';

test('escapes the title, text and attribute values', () => {
  const markup = '"</title><script>';
  const html = renderPage([markup, h('p', { title: '"x' }, markup)], { title: markup, allowRawNodes: true });
  expect(html).not.toContain('<script');
  expect(html.split('"&#x3C;/title>&#x3C;script>')).toHaveLength(5);
  expect(html).toContain('<p title="&#x22;x">');
});

test('emits raw nodes only with allowRawNodes', () => {
  const body = [{ type: 'raw', value: '<svg></svg>' }];
  expect(renderPage(body, { title: 'Title' })).not.toContain('<svg>');
  expect(renderPage(body, { title: 'Title', allowRawNodes: true })).toContain('<svg></svg>');
});
