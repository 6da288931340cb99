import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

// The headless shell comes first, since it opens a tab in a fraction of the time.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
]
const MAC_APPS = ['Chromium', 'Google Chrome']
const WINDOWS_ROOTS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']

/** The path of an installed Chromium or Chrome, if there is one. `CHROME_PATH` overrides the search. */
export function findChromium(env = process.env) {
  if (env.CHROME_PATH) return existsSync(env.CHROME_PATH) ? env.CHROME_PATH : undefined
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean)
  return [
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_ROOTS.flatMap((name) =>
      env[name] ? join(env[name], 'Google', 'Chrome', 'Application', 'chrome.exe') : [],
    ),
  ].find((path) => existsSync(path))
}
