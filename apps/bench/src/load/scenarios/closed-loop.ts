import { SERVER_NAMES } from '../dialects/dialects.ts'
import { measureClosedLoop, setStage } from './measure.ts'
import { counted, trialOf, type Scenario } from './scenario.ts'

/** Every player moves again the moment that the last round ends. */
export function closedLoop(acks: boolean): Scenario {
  return (bench) => ({
    title: `${counted(bench.matches, 'match', 'matches')} in a closed loop, ${acks ? 'with' : 'without'} acknowledgements`,
    trials: bench.choose(SERVER_NAMES).map((server) =>
      trialOf(server, async (profile) => {
        const stage = await setStage({ ...bench, acks }, server, bench.matches)
        return measureClosedLoop(bench, stage, profile)
      }),
    ),
    goals: [
      { metric: 'cpu', of: 'rpsls', against: 'bare', atMost: 1.25 },
      { metric: 'cpu', of: 'rpsls', against: 'boardgame', atMost: 0.25 },
      { metric: 'cpu', of: 'rpsls', against: 'colyseus' },
      { metric: 'cpu', of: 'rpsls', against: 'release', atMost: 1 },
      { metric: 'cpu', of: 'skeleton', against: 'bare' },
    ],
  })
}
