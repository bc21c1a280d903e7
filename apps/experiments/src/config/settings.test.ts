import { parseOverrides } from './settings.ts';

test('--set reads numbers, booleans and names, and fills in nothing else', () => {
  expect(
    parseOverrides(
      ['epochs=9', 'learningRate=1e-4', 'learnCutoff=false', 'cutoff=elbow', 'encoder=12', 'epochs=3'],
      ['hyperabsa'],
    ),
  ).toEqual({ epochs: 3, learningRate: 0.0001, learnCutoff: false, cutoff: 'elbow', encoder: '12' });
});

test('a setting is checked against the models that have it', () => {
  const both = ['hyperabsa', 'hgnn'];
  expect(parseOverrides(['layers=3', 'heads=2', 'trees=1'], both)).toEqual({ layers: 3, heads: 2, trees: '1' });
  expect(() => parseOverrides(['heads=2'], ['hgnn'])).toThrow('--set heads=2: no such setting in hgnn');
  expect(() => parseOverrides(['encoder=none'], both)).toThrow('the model hyperabsa needs an encoder');
});

test.each([
  ['epoch=3', /no such setting.*epochs/],
  ['constructor=3', /no such setting/],
  ['epochs', /KEY=VALUE/],
  ['epochs=', /KEY=VALUE/],
  ['epochs=0', /epochs=0/],
  ['epochs=many', /expected number/],
  ['rho=1.5', /rho=1.5/],
  ['linkage=wart', /ward/],
])('--set %s is rejected', (assignment, message) => {
  expect(() => parseOverrides([assignment], ['hyperabsa'])).toThrow(message);
});
