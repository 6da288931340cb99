// Makes the app's icons, and the picture of a pasted link from the real page. Run `pnpm build`,
// then `pnpm --filter @rpsls/e2e pictures`, and commit what changed.
import { readFileSync, writeFileSync } from 'node:fs'
import { fromRoot, inStudio } from './studio.ts'

const HAND = 'apps/web/node_modules/@fortawesome/fontawesome-free/svgs-full/solid/hand-spock.svg'

async function drawIcons({ visitor }) {
  const { page } = await visitor('')
  const hand = readFileSync(fromRoot(HAND), 'utf8').trim()
  const icon = (corner, margin) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">` +
    `<rect width="100" height="100" rx="${corner}" fill="#b7a0ff"/><svg x="${margin}" y="${margin}" ` +
    `width="${100 - 2 * margin}" height="${100 - 2 * margin}" color="#17142b">${hand}</svg></svg>\n`
  writeFileSync(fromRoot('apps/web/public/icon.svg'), icon(50, 12))
  await page.setContent(`<body style="margin: 0">${icon(0, 18)}`)
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size })
    await page.screenshot({ path: fromRoot(`apps/web/public/icon-${size}.png`) })
  }
}

async function drawPreview({ visitor, home }) {
  const { page } = await (await visitor('', { width: 1200, height: 630 })).open(home)
  await page.locator('.ring').evaluate((ring) => {
    const title = document.querySelector('h1').textContent.replaceAll(' ', '<br>')
    document.body.innerHTML = `<h1 style="font-size: 92px; line-height: 1.05">${title}</h1>
      <div style="width: 540px; height: 540px; display: grid">${ring.outerHTML}</div>`
    document.body.style = 'display: flex; gap: 110px; place-content: center; align-items: center'
    document.body.style.height = '100vh'
  })
  await page.waitForLoadState('networkidle')
  await page.screenshot({ path: fromRoot('apps/web/public/preview.png') })
}

await inStudio(async (studio) => {
  await drawIcons(studio)
  await drawPreview(studio)
})
