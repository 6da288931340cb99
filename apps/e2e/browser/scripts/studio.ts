// What the scripts here share: the built game on a server of its own, and people to play it.
import { fileURLToPath } from 'node:url'
import { chromium } from '@playwright/test'
import { connect } from '@rpsls/client/socket'
import { startServerProcess } from '../../processes/server-process.ts'
import { HOST, launchOptions } from '../stage/chromium.ts'
import { Visitor } from '../stage/visitor.ts'

export const fromRoot = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url))

export async function inStudio(work) {
  const server = await startServerProcess()
  const browser = await chromium.launch(launchOptions)
  const home = `http://${HOST}:${server.port}/`
  const rivals = []

  async function visitor(name, viewport, options = {}) {
    const usual = { viewport, colorScheme: 'dark', bypassCSP: true }
    const context = await browser.newContext({ ...usual, ...options })
    return Visitor.arrive(context, { preferences: { name } })
  }

  /** Seats a visitor against a player with no browser. */
  async function challenge(guest, settings, name = 'Fox') {
    const rival = connect(server.url, { name })
    rivals.push(rival)
    const { code } = await rival.create({ settings })
    await guest.join(`${home}r/${code}`)
    const seal = async (gesture) => {
      await rival.until(({ table }) => table.move.status === 'open')
      rival.play(gesture)
    }
    return { rival, seal, link: `${home}r/${code}` }
  }

  try {
    await work({ browser, home, url: server.url, visitor, challenge })
  } finally {
    for (const rival of rivals) rival.close()
    await browser.close()
    await server.stop()
  }
}
