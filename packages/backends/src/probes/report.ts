import { getErrorMessage } from '@aspectgraph/messages';

/** The child's side of `runProbe`: calls `probe` with its input, and prints the result as JSON, or else the error. */
export async function reportProbe<Input>(probe: (input: Input) => Promise<unknown>): Promise<void> {
  try {
    console.log(JSON.stringify(await probe(JSON.parse(process.argv[2]))));
  } catch (error) {
    console.error(getErrorMessage(error));
    process.exitCode = 1;
  }
}
