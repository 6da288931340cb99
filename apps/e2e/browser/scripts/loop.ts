// Films the README's loop: a real match, on a player's phone and a viewer's screen. Run
// `pnpm build`, then `pnpm --filter @rpsls/e2e loop`, and commit the file.
import sharp from 'sharp'
import { fromRoot, inStudio } from './studio.ts'

const FRAME_MS = 40
const PHONE = { width: 330, height: 640 }
const SCREEN = { width: 1000, height: PHONE.height }
const GAP = 14
const BACKDROP = {
  width: PHONE.width + SCREEN.width + 3 * GAP,
  height: PHONE.height + 2 * GAP,
  channels: 3,
  background: '#0b0916',
}

/** Runs in the page. Its animations stand still between frames, so a slow machine films the same. */
function advance(ms) {
  for (const animation of document.getAnimations()) {
    const isNew = animation.playState === 'running'
    animation.pause()
    animation.currentTime = isNew ? 0 : animation.currentTime + ms
  }
}

await inStudio(async ({ visitor, challenge }) => {
  const [otter, fan] = [await visitor('Otter', PHONE), await visitor('', SCREEN)]
  const pages = [otter.page, fan.page]
  for (const page of pages) await page.clock.install()
  const { seal, link } = await challenge(otter, { target: 2, stake: 'Loser cooks dinner' })
  await fan.open(`${link}/watch`)
  await otter.expectToSee('1 watching')
  for (const each of [otter, fan]) await each.stopTime()

  const frames = []
  async function frame(ms) {
    for (const page of pages) await page.evaluate(advance, FRAME_MS)
    const [phone, screen] = await Promise.all(pages.map((page) => page.screenshot()))
    const picture = sharp({ create: BACKDROP }).composite([
      { input: phone, left: GAP, top: GAP },
      { input: screen, left: PHONE.width + 2 * GAP, top: GAP },
    ])
    frames.push({ png: await picture.png().toBuffer(), ms })
    for (const page of pages) await page.clock.runFor(FRAME_MS)
  }
  async function film(ms, holdMs) {
    for (let at = 0; at < ms; at += FRAME_MS) await frame(FRAME_MS)
    await frame(holdMs)
  }

  await frame(700)
  for (const [own, other, ms, holdMs] of [
    ['Scissors', 'paper', 1320, 900],
    ['Spock', 'rock', 3200, 1500],
  ]) {
    await seal(other)
    await otter.button(own).dispatchEvent('click')
    for (const page of pages) await page.locator('.counting').waitFor()
    await film(ms, holdMs)
  }
  await otter.heading('You win 2:0').waitFor()

  await sharp(
    frames.map(({ png }) => png),
    { join: { animated: true } },
  )
    .webp({ delay: frames.map(({ ms }) => ms), quality: 60 })
    .toFile(fromRoot('docs/round.webp'))
})
