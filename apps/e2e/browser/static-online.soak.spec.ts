import { expect, playRound, test } from './stage/fixtures.ts'
import { startStaticHost } from './stage/static-host.ts'

test('a static build that is given a server plays online with it', async ({
  site,
  visitor,
  rival,
  afterwards,
}) => {
  const host = await startStaticHost({ RPSLS_SERVER: site.home })
  afterwards(host.stop)
  const stoat = await visitor('Stoat')
  const link = await stoat.invite(host.home)
  const code = link.slice(-6)
  expect(link).toBe(`${site.home}r/${code}`)
  await expect(stoat.page).toHaveURL(`${host.home}#/r/${code}`)

  const heron = rival(site)
  await heron.join(code)
  await stoat.press('Paper')
  await stoat.page.reload()
  await playRound(heron, 1, 'rock')
  await stoat.expectScore('You 1, Heron 0')
  await heron.resign()
  await stoat.follow('Replay')
  await stoat.expectToSee('Checked in this browser: 1 round verified.')
})
