import { useBackend } from '@aspectgraph/backends';
import { defineFamilyTests } from './families.ts';

beforeAll(() => useBackend({ backend: 'tensorflow' }), 1_800_000);
defineFamilyTests({ trains: true });
