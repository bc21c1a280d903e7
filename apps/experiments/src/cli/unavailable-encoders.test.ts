import { CONFIGS } from '../../test/support.ts';
import { findUnavailableEncoders } from './unavailable-encoders.ts';

test('reports only the unavailable encoders that rows name, with the cause', async () => {
  const encoder = async (name) => (/^(none|xlnet)/.test(name) ? Promise.reject(new Error('HTTP 403.')) : {});
  expect([...(await findUnavailableEncoders(CONFIGS, { getEncoder: encoder }))]).toEqual([
    ['xlnet/xlnet-base-cased', 'encoder "xlnet/xlnet-base-cased" is unavailable: HTTP 403.'],
  ]);
});
