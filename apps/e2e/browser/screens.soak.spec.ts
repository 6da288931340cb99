import { HtmlValidate } from 'html-validate'
import { expectAccessible } from './stage/axe.ts'
import { expect, test } from './stage/fixtures.ts'
import { tour } from './stage/tour.ts'

const validator = new HtmlValidate({ extends: ['html-validate:standard'] })
const SMALLEST_PHONE = { width: 320, height: 568 }
const OTHER_VIEWS = [
  { colorScheme: 'light', width: 1440, height: 900 },
  { colorScheme: 'dark', width: 1440, height: 900 },
  { colorScheme: 'light', ...SMALLEST_PHONE },
]
const ZOOMED_PHONE = { width: 195, height: 332 }

/** Runs in the page, and lists what its size has spoiled. */
function misfits() {
  const found = []
  const top = document.querySelector('dialog[open]') ?? document.documentElement
  if (top.scrollWidth > top.clientWidth) found.push('it scrolls sideways')

  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT)
  const range = new Range()
  for (let text; (text = texts.nextNode());) {
    if (/^http|^rpsls:|^\w{64}$/.test(text.data.trim())) continue
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, index)
      range.setEnd(text, index + word.length)
      const lines = new Set([...range.getClientRects()].map(({ y }) => y))
      if (lines.size > 1) found.push(`"${word}" is broken`)
    }
  }

  for (const button of top.querySelectorAll('button')) {
    if (!button.checkVisibility()) continue
    button.scrollIntoView({ block: 'center' })
    const { x, y, width, height } = button.getBoundingClientRect()
    const name = button.ariaLabel ?? button.innerText
    const hit = document.elementFromPoint(x + width / 2, y + height / 2)
    if (!button.contains(hit)) found.push(`"${name}" is covered`)
    if (button.closest('.ring') && width < 44) found.push(`"${name}" is ${width} px wide`)
  }
  return found
}

tour(
  test,
  'each screen is accessible in either theme, valid, and fits the smallest phone even at 200% zoom',
  async (name, page) => {
    for (const view of OTHER_VIEWS) await expectAccessible(name, page, view)
    await expectAccessible(name, page, { colorScheme: 'dark', ...SMALLEST_PHONE })

    const { results } = await validator.validateString(await page.content())
    const faults = results.flatMap(({ messages }) => messages.map(({ message }) => message))
    expect.soft(faults, name).toEqual([])

    expect.soft(await page.evaluate(misfits), name).toEqual([])
    await page.setViewportSize(ZOOMED_PHONE)
    expect.soft(await page.evaluate(misfits), `${name}, zoomed`).toEqual([])
    await page.setViewportSize(SMALLEST_PHONE)
  },
)
