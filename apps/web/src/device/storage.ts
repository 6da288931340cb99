import { forgivingStorage, type ClientStorage } from '@rpsls/client'

// Where storage is blocked, even naming it throws, so each call names it anew.
function browserStorage(area: 'localStorage' | 'sessionStorage', prefix = ''): ClientStorage {
  const own = () => Object.keys(window[area]).filter((key) => key.startsWith(prefix))
  return {
    get: (key) => window[area].getItem(prefix + key),
    set: (key, value) => window[area].setItem(prefix + key, value),
    remove: (key) => window[area].removeItem(prefix + key),
    keys: () => own().map((key) => key.slice(prefix.length)),
  }
}

export const tabStorage = forgivingStorage(browserStorage('sessionStorage'))

/** What the device won't take spills into the tab, so that a reload still finds its seat. */
const spilt = forgivingStorage(browserStorage('sessionStorage', 'rpsls-spilt:'))
export const deviceStorage = forgivingStorage(browserStorage('localStorage'), spilt)

/** The number is the format's version. A format that old pages would misread takes a new one. */
export function storageKey(name: string): string {
  return `rpsls:web:1:${name}`
}
