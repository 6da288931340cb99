import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import puppeteer from 'puppeteer-core'
import { HOST } from './stage/chromium.ts'
import { expect, test } from './stage/fixtures.ts'

const executablePath =
  process.env.FIREFOX_PATH ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => [join(folder, 'firefox-esr'), join(folder, 'firefox')])
    .find((path) => existsSync(path))
const isCi = !['', 'false', '0'].includes(process.env.CI ?? '')

test('Firefox plays the computer, then a match against Chromium', async ({
  site,
  visitor,
  afterwards,
}) => {
  test.skip(!executablePath && !isCi, 'No Firefox was found. Install it, or set FIREFOX_PATH.')
  // Playwright drives only its own build of Firefox. Puppeteer drives the one that people use.
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    timeout: 120_000,
    defaultViewport: { width: 1100, height: 740 },
    // Every name resolves to this machine, so nothing that Firefox asks for can leave it.
    extraPrefsFirefox: {
      'network.dns.localDomains': HOST,
      'network.dns.forceResolve': '127.0.0.1',
      'network.proxy.type': 0,
    },
  })
  afterwards(() => firefox.close())
  const page = await firefox.newPage()
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  const press = (name) =>
    page
      .locator(`::-p-xpath(//button[normalize-space()="${name}"][not(@aria-disabled="true")])`)
      .click()
  const see = (text) =>
    expect.poll(() => page.$eval('body', (body) => body.innerText)).toContain(text)

  await page.goto(site.home)
  await press('Spock')
  await page.locator('[aria-label="Proof of round 1"]').click()
  await see('This browser checked')

  const stoat = await visitor('Stoat')
  await page.goto(await stoat.invite(site.home))
  await page.locator('input').fill('Heron')
  await press('Join match')
  for (const [index, [foxs, stoats, reason]] of [
    ['Paper', 'Spock', 'Paper disproves Spock'],
    ['Rock', 'Lizard', 'Rock crushes Lizard'],
    ['Spock', 'Scissors', 'Spock melts Scissors'],
  ].entries()) {
    await press(foxs)
    await stoat.expectToSee('Heron has sealed a move')
    if (index === 1) await page.reload()
    await stoat.press(stoats)
    await see(reason)
    await stoat.expectScore(`You 0, Heron ${index + 1}`)
  }
  await see('You win 3:0')
  expect(errors).toEqual([])
})
