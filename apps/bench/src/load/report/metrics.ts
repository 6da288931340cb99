/** Everything that a trial can measure, with its heading. */
export const METRICS = {
  cpu: 'CPU µs a round',
  cpuPerSpectator: 'CPU µs a spectator a round',
  rate: 'rounds a second',
  p50: 'p50 ms',
  p99: 'p99 ms',
  longest: 'longest round ms',
  greedRate: 'greedy client, times a second',
  serverLoad: 'server, % of a core',
  rounds: 'rounds checked',
  driverLoad: 'driver, % of a core',
  heapPerPlayer: 'heap KiB a player',
  residentPerPlayer: 'resident KiB a player',
  heap: 'heap MiB',
  resident: 'resident MiB',
  liveRows: 'live rows',
  receipts: 'receipts',
  redisSent: 'Redis commands sent a round',
  redisScripted: 'Redis commands in scripts a round',
  redisBytesIn: 'Redis bytes in a round',
  redisBytesOut: 'Redis bytes out a round',
  redisCpu: 'Redis CPU µs a round',
  wallTime: 'ms to run',
} as const

export type Metric = keyof typeof METRICS
export type Figures = Partial<Record<Metric, number>>

export const METRIC_NAMES = Object.keys(METRICS) as Metric[]
