// A package's prepack script. pnpm starts it in the package's directory.
import { completePackage } from './package-contents.ts';

completePackage(process.cwd());
