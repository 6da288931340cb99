/** Where the game is served from, ending in a slash. */
export const APP_ROOT = document.baseURI

// The base is relative, and some browsers would work it out again after each change of path.
document.querySelector('base')?.setAttribute('href', APP_ROOT)

/** The server for online play. A static build may have none. */
export const SERVER = STATIC_BUILD ? (STATIC_SERVER ?? '') : APP_ROOT

export const HAS_SERVER = !STATIC_BUILD || STATIC_SERVER !== null
