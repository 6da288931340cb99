import { againstBot } from './against-bot.ts'
import { churn } from './churn.ts'
import { closedLoop } from './closed-loop.ts'
import { cluster } from './cluster.ts'
import { longMatch, manyMatches, storedReceipts } from './growth.ts'
import { idle } from './idle.ts'
import { invites } from './invites.ts'
import { neighbours } from './neighbours.ts'
import { paced } from './paced.ts'
import { party } from './party.ts'
import type { Scenario } from './scenario.ts'
import { spectators } from './spectators.ts'
import { startUp } from './start-up.ts'

export const SCENARIOS = {
  paced,
  closed: closedLoop,
  bot: againstBot,
  'many-matches': manyMatches,
  'long-match': longMatch,
  receipts: storedReceipts,
  idle,
  spectators,
  neighbours,
  invites,
  churn,
  cluster,
  party,
  'start-up': startUp,
} satisfies Record<string, Scenario>

export type ScenarioName = keyof typeof SCENARIOS

export const SCENARIO_NAMES = Object.keys(SCENARIOS) as ScenarioName[]

/** These need nothing from a server but its address. */
export const URL_SCENARIOS: ScenarioName[] = ['paced', 'closed']
