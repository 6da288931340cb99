// Counts the frames that a phone-sized page drops in every finisher and the ending, with the
// processor slowed four times. Run `pnpm build`, then `pnpm --filter @rpsls/e2e frames`, on a
// machine that is doing nothing else.
import { winsOf } from '@rpsls/rules'
import { label } from '../stage/visitor.ts'
import { inStudio } from './studio.ts'

const SLOWDOWN = 4
const PHONE = { width: 375, height: 740 }
const ROUNDS = [...winsOf('rpsls'), ['lizard', 'draws', 'lizard']].reverse()

/** What became of each frame that was due while `act` ran, by Chromium's own record. */
async function framesOf(browser, page, act) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] })
  await act()
  const { traceEvents } = JSON.parse(await browser.stopTracing())
  const frames = (name) =>
    new Set(traceEvents.filter((each) => each.name === name).map(({ args }) => args.frameSeqId))
  const lost = traceEvents.filter(({ name }) => name === 'DroppedFrame')
  const late = new Set(
    lost.filter(({ args }) => args.hasPartialUpdate).map(({ args }) => args.frameSeqId),
  )
  return {
    drawn: frames('DrawFrame').size,
    dropped: frames('DroppedFrame').size - late.size,
    partial: late.size,
  }
}

await inStudio(async ({ browser, visitor, challenge }) => {
  const otter = await visitor('Otter', PHONE)
  const { page } = otter
  const { seal } = await challenge(otter, { target: ROUNDS.length - 1 })
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })

  const results = {}
  for (const [winner, verb, loser] of ROUNDS) {
    await seal(loser)
    const { x, y, width, height } = await otter.button(label(winner)).boundingBox()
    results[`${winner} ${verb} ${loser}`] = await framesOf(browser, page, async () => {
      await page.mouse.click(x + width / 2, y + height / 2)
      // Watching for the end would be work for the page too.
      await page.waitForTimeout(Object.keys(results).length < ROUNDS.length - 1 ? 1800 : 4500)
    })
  }
  await otter.heading(`You win ${ROUNDS.length - 1}:0`).waitFor()
  console.table(results)
})
