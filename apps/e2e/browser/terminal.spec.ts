import { newUser } from '../processes/pseudo-terminal.ts'
import { expect, test } from './stage/fixtures.ts'

test('a terminal plays a browser, and both agree on a rematch', async ({
  site,
  visitor,
  afterwards,
}) => {
  const flags = ['--create', '--server', site.url, '--name', 'Heron', '--target', '2']
  const heron = newUser(afterwards).open(['play', ...flags])
  const [, code] = await heron.sees(/Code: (\w{6})/)
  const stoat = await visitor('Stoat')
  await stoat.join(`${site.home}r/${code}`)

  await stoat.press('Paper')
  await heron.sees('Stoat · sealed')
  heron.type('k')
  await heron.sees('Round 1: Spock vs Paper. Stoat wins: Paper disproves Spock. Verified.')
  await stoat.expectScore('You 1, Heron 0')

  heron.type('1')
  await stoat.expectToSee('Heron has sealed a move')
  await stoat.press('Spock')
  await heron.sees('Stoat wins the match 2:0.')
  await expect(stoat.dialog).toContainText('2:0')

  await stoat.dialog.getByRole('button', { name: 'Rematch' }).click()
  await heron.sees('Stoat wants a rematch.')
  heron.type('a')
  await heron.sees('Round 1 · Series 0:1')
  await stoat.expectScore('You 0, Heron 0')
})
