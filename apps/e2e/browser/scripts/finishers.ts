// Draws a strip of frames of every finisher, to judge them by eye. Run `pnpm build`, then
// `pnpm --filter @rpsls/e2e finishers`, and open the file that it names.
import { winsOf } from '@rpsls/rules'
import { label } from '../stage/visitor.ts'
import { fromRoot, inStudio } from './studio.ts'

const MOMENTS_MS = [0, 110, 210, 310, 420, 640]
const FILE = fromRoot('apps/e2e/test-results/finishers.png')

await inStudio(async ({ visitor, challenge }) => {
  const otter = await visitor('Otter', { width: 1600, height: 900 }, { reducedMotion: 'reduce' })
  const { page } = otter
  const { seal } = await challenge(otter, { target: null })
  const scenes = []
  for (const [winner, , loser] of [...winsOf('rpsls'), ['lizard', '', 'lizard']]) {
    await seal(loser)
    await otter.press(label(winner))
    await otter.button(`Proof of round ${scenes.length + 1}`).waitFor()
    scenes.push(await page.locator('.hands').evaluate((hands) => hands.outerHTML))
  }

  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await page.evaluate(
    ([all, moments]) => {
      const cell =
        'position: relative; height: 130px; container-type: size; outline: 1px solid #444'
      document.body.style = `display: grid; grid-template-columns: repeat(${moments.length}, 1fr)`
      document.body.innerHTML = all
        .flatMap((scene) => moments.map(() => `<div style="${cell}">${scene}</div>`))
        .join('')
      for (const [at, hands] of document.querySelectorAll('.hands').entries()) {
        hands.classList.add('finishing')
        for (const animation of hands.getAnimations({ subtree: true })) {
          animation.pause()
          animation.currentTime = moments[at % moments.length]
        }
      }
    },
    [scenes, MOMENTS_MS],
  )
  await page.screenshot({ path: FILE, fullPage: true })
  console.log(FILE)
})
