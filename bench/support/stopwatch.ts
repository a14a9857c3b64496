/**
 * Starts a clock, and returns a function that reads it in seconds.
 *
 * It gives the lesser of elapsed time and CPU time: other processes inflate the first, and the garbage collector's
 * helper threads the second. So it suits work that never waits.
 */
export function startStopwatch(): () => number {
  const startedAt = performance.now();
  const cpuAtStart = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(cpuAtStart);
    return Math.min((performance.now() - startedAt) / 1e3, (user + system) / 1e6);
  };
}
