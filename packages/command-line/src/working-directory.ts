/** pnpm runs the script `scriptName` in the workspace root, but the user's paths are relative to their own directory. */
export function restoreWorkingDirectory(scriptName: string): void {
  const { npm_lifecycle_event: activeScript, INIT_CWD: userDirectory } = process.env;
  if (activeScript === scriptName && userDirectory) process.chdir(userDirectory);
}
