import { expect, test } from './stage/fixtures.ts'

const FAMILY = '👨‍👩‍👧'

test('Decide for me takes eight sentences, and cuts none', async ({ site, visitor }) => {
  const otter = await (await visitor('Otter')).open(site.home)
  const options = Array.from('ABCDEFGH', (key) => `Walk to the coast and eat chips on pier ${key}`)
  await otter.press('More', 'Decide for me')
  for (const [at, option] of options.entries()) {
    const field = otter.page.getByLabel(`Option ${at + 1}`)
    if (at === 1) await field.click()
    if (at > 1) await otter.press('Add an option')
    await expect(field).toBeFocused()
    await field.fill(option)
  }
  await expect(otter.button('Add an option')).toBeHidden()
  await otter.press('Decide')

  const result = otter.dialog.getByText(/^Walk .* pier \w wins 1:0$/).first()
  await expect(result).toBeInViewport()
  await expect(otter.button('Ask again')).toBeFocused()
  const heats = otter.dialog.getByRole('list', { name: 'Early rounds' })
  await expect(heats.getByRole('listitem')).toHaveCount(6)
  const winner = (await result.innerText()).replace(' wins 1:0', '')
  await expect(heats).not.toContainText(`knocks out “${winner}`)
})

test('a field shows its limit, counts as a reader does, and drops nothing', async ({
  site,
  visitor,
}) => {
  const otter = await (await visitor('Otter')).open(`${site.home}#/same-device`)
  const { page } = otter
  const name = page.getByLabel('Player 1')
  await expect(page.getByLabel(/at stake/)).toHaveAccessibleDescription('0/80')
  await name.fill(FAMILY + 'x'.repeat(25))
  await expect(name).toHaveAccessibleDescription('26/24')
  await otter.press('Start')
  await otter.expectToSee('2 characters too many.')
  await expect(name).toHaveValue(FAMILY + 'x'.repeat(25))
  await name.fill(FAMILY + 'x'.repeat(23))
  await otter.press('Start', `I am ${FAMILY}${'x'.repeat(23)}`)

  await otter.open(site.home)
  await otter.press('More')
  await expect(page.getByLabel('Your name')).toHaveAccessibleDescription('5/24')
})

test('a move that is typed after the match has ended is told so', async ({ match }) => {
  const { otter, heron } = await match()
  const { page } = otter
  await expect(otter.button('Rock')).toBeEnabled()
  await page.locator('header [data-play]').hover()
  await page.mouse.down()
  await page.getByLabel('Your move').fill('rock')
  await page.mouse.up()
  await heron.resign()
  await expect(page).not.toHaveTitle(/^Your move/)
  await otter.button('Play').dispatchEvent('click')
  await expect(page.getByText('This match is over.')).toBeAttached()
})
