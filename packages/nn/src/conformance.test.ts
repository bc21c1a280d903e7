import '../test/cpu-backend.ts';
import { declareConformanceTests } from '../test/conformance.ts';

describe('the reference implementations', () => declareConformanceTests());
