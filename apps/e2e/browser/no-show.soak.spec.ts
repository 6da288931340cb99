import { expect, test } from './stage/fixtures.ts'

// A soak test, since it waits out the 15 s that the server gives a pairing.
test('when a partner does not turn up, the search goes on', async ({ ownSite, visitor, rival }) => {
  const site = await ownSite('--bot-wait', '600')
  const otter = await (await visitor('Otter')).open(site.home)
  await rival(site, 'Lynx').queue({ fallback: false, autoJoin: false })
  await otter.press('Quick match')
  await expect(otter.heading('Waiting for Lynx')).toBeVisible()
  await otter.expectToSee('Your opponent did not turn up', 'Looking for an opponent…')

  await rival(site).queue({ fallback: false })
  await otter.expectScore('You 0, Heron 0')
})

test('one who missed a pairing is told how long they are barred', async ({
  ownSite,
  visitor,
  rival,
}) => {
  const site = await ownSite('--bot-wait', '600')
  const otter = await (await visitor('Otter')).open(site.home)
  const heron = rival(site)
  await otter.press('Quick match', 'Keep waiting while I play a bot')
  await heron.queue({ fallback: false })
  await otter.expectToSee('A person is ready to play')
  await otter.page.goto('about:blank')
  await heron.until(({ closed }) => closed?.reason === 'no_show')

  await otter.open(site.home)
  await otter.press('Quick match')
  await otter.expectToSee(/You missed a match, so nobody is paired with you for\s+[01]:\d\d/)
  await otter.press('Keep waiting while I play a bot')
  await otter.expectToSee(/nobody is paired with you for \d+ s\./)
})
