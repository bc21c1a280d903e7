export { addBackendOptions, addDoctorCommand, addSetupCommand } from './backend-commands.ts';
export { collectValues } from './parsers.ts';
export { restoreWorkingDirectory } from './working-directory.ts';
