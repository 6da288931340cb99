import {
  cpSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { RPSLS, startServerProcess } from '../processes/server-process.ts'
import { expect, playRound, test } from './stage/fixtures.ts'

/** A copy of the package, whose `upgrade` gives every script a new address as a release does. */
async function upgradableSite(afterwards) {
  const [checkout, copy] = [join(RPSLS, '../..'), mkdtempSync(join(tmpdir(), 'rpsls-copy-'))]
  afterwards(() => rmSync(copy, { recursive: true }))
  for (const part of ['package.json', 'bin', 'apps/cli/dist']) {
    cpSync(join(checkout, part), join(copy, part), { recursive: true })
  }
  symlinkSync(join(checkout, 'node_modules'), join(copy, 'node_modules'))
  const site = await startServerProcess([], { command: join(copy, 'bin/rpsls.js') })
  afterwards(site.stop)

  const web = join(copy, 'apps/cli/dist/page')
  let assets = 'assets'
  return Object.assign(site, {
    upgrade(next) {
      const page = join(web, 'index.html')
      renameSync(join(web, assets), join(web, next))
      writeFileSync(page, readFileSync(page, 'utf8').replaceAll(`/${assets}/`, `/${next}/`))
      assets = next
    },
  })
}

test('after an upgrade the page renews itself, and keeps the match', async ({
  afterwards,
  visitor,
  match,
  solo,
}) => {
  const site = await upgradableSite(afterwards)
  const otter = await visitor('Otter')
  otter.expectNetworkErrors()
  const { heron } = await match({ site, otter, home: site.url })
  await otter.press('Paper')
  await heron.until(({ table }) => table.room.match.commitments[1])
  const script = (release) => `script[src*="/${release}/"]`

  await site.kill()
  site.upgrade('second')
  await site.restart()
  await expect(otter.page.locator(script('second'))).toBeAttached()
  await playRound(heron, 1, 'rock')
  await otter.expectScore('You 1, Heron 0')
  await otter.press('More', 'Resign')
  await expect(otter.heading('Resign this match?')).toBeVisible()

  // No connection drops here: a file that has gone is the only sign.
  const lynx = await (await solo()).open(site.url)
  lynx.expectNetworkErrors()
  await lynx.press('Paper')
  await lynx.expectScore('You 1, Computer 0')
  site.upgrade('third')
  await lynx.press('Open Rules')
  await expect(lynx.page.locator(script('third'))).toBeAttached()
  await lynx.expectScore('You 1, Computer 0')
})

test('a room or a replay that is reloaded with the server away comes back by itself', async ({
  site,
  relay,
  visitor,
  match,
}) => {
  const network = await relay({ prefix: '/games' })
  const home = network.home.replace('game.test', 'localhost')
  const otter = await visitor('Otter', { serviceWorkers: 'allow' })
  otter.expectNetworkErrors()
  const { heron, code } = await match({ otter, home })
  await otter.page.waitForFunction(() => navigator.serviceWorker.controller)
  await heron.resign()
  const { id } = heron.state.table.room.match
  await heron.rematch()
  await otter.press('Rematch')
  await otter.expectToSee('Your Move')
  await expect.poll(async () => (await site.json(`api/matches/${id}`)).id).toBe(id)
  const [fan, replay] = [await otter.newTab(), await otter.newTab()]
  for (const tab of [fan, replay]) tab.expectNetworkErrors()

  network.cut()
  await Promise.all([
    otter.page.reload(),
    fan.open(`${home}r/${code}/watch`),
    replay.open(`${home}m/${id}`),
  ])
  for (const tab of [otter, fan, replay]) await tab.expectToSee('comes back by itself')
  network.restore()
  await otter.expectScore('You 0, Heron 0')
  await fan.expectScore('Heron 0, Otter 0')
  await replay.expectToSee('Checked in this browser')
})

test('offline, each request is answered within a second, and truly', async ({
  relay,
  visitor,
  match,
}) => {
  const [network, otter] = await Promise.all([relay(), visitor('Otter')])
  const { page } = otter
  otter.expectNetworkErrors()
  await page.clock.install()
  const { heron } = await match({ otter, home: network.home })
  await page.waitForLoadState('networkidle')
  network.cut()
  await otter.expectToSee('Connection lost')
  await otter.stopTime()
  const expectAnswer = async (text) => {
    await page.clock.runFor(1000)
    await otter.expectToSee(text)
  }

  await otter.press('More')
  await page.getByLabel('Your name').fill('Sea otter')
  await otter.press('Save')
  await expectAnswer('Other players will see it once the game has reconnected.')
  await otter.press('Resign')
  await expect(otter.heading('Resign this match?')).toBeVisible()
  await otter.press('Resign')
  await expectAnswer('The server cannot be reached')

  await page.clock.runFor(9000)
  await expect(page.getByText('The server cannot be reached')).toBeHidden()
  await otter.follow('Rock Paper Scissors Lizard Spock')
  await otter.press('Play a friend')
  await expectAnswer('The server cannot be reached')

  network.restore()
  await page.clock.resume()
  await page.goBack()
  await heron.until(({ table }) => table.room.seats[1].name === 'Sea otter')
  expect(heron.state.table.room.match.result).toBeNull()
})

test('a page whose script does not run says why, and what to do', async ({ site, visitor }) => {
  const unstarted = async (options, before) => {
    const otter = await visitor('Otter', options)
    otter.expectNetworkErrors()
    await before?.(otter.page)
    await otter.open(site.home)
    await expect(otter.heading('The game has not started')).toBeVisible()
    return otter.page.locator('body').innerText()
  }
  const [off, blocked, old] = await Promise.all([
    unstarted({ javaScriptEnabled: false }),
    unstarted({}, (page) => page.route('**/*.js', (route) => route.abort())),
    unstarted({}, (page) => page.addInitScript(() => delete Intl.Segmenter)),
  ])
  expect(off).toContain('needs JavaScript')
  expect(blocked).toContain('was blocked. Check your connection, and reload.')
  expect(old).toContain('Update yours, or open this link in another.')
  expect(old).not.toContain('connection')
})
