// A package's postpack script. pnpm starts it in the package's directory.
import { restorePackage } from './package-contents.ts';

restorePackage(process.cwd());
