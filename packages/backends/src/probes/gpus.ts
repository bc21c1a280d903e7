// Prints a GpuReport as JSON, or the GpuCapacity of the GPU whose index is the argument.
import { listGpus, openDriver, readGpuCapacity } from '../gpus.ts';
import { reportProbe } from './report.ts';

await reportProbe(async (index: number | null) => {
  const driver = await openDriver();
  return index === null ? listGpus(driver) : readGpuCapacity(driver, index);
});
