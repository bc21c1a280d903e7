import { jest } from '@jest/globals';

test('only createModel loads TensorFlow.js', async () => {
  jest.unstable_mockModule('@tensorflow/tfjs-core', () => {
    throw new Error('TensorFlow.js was loaded.');
  });
  const { MODEL_SPECS } = await import('../src/index.ts');
  for (const spec of MODEL_SPECS) expect(spec.requires(spec.settingsSchema.parse({}))).toContain('encoder');
  await expect(MODEL_SPECS[0].createModel({}, {}, {})).rejects.toThrow('TensorFlow.js was loaded.');
});
