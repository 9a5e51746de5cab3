// Loaded into each measured server, to report what the process has used, threads included.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('message', () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    process.send?.({
      cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
      peakMegabytes: (maxRSS * 1024) / 1e6,
    });
  });
  process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
}
