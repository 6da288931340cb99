// Plain enough for any Node that reads modules, since the old ones are those that must hear it.
const version = process.versions.node
const [major, minor] = version.split('.').map(Number)
const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22

if (!isSupported) {
  // The command has always started where this exists (20.16 and 22.3), so there it still may.
  const mayWork = 'getBuiltinModule' in process
  const needs = 'rpsls needs Node 20 from 20.19, or Node 22.12 or newer'
  console.error(`${needs}, and this is ${version}.${mayWork ? ' Trying anyway.' : ''}`)
  if (!mayWork) process.exit(1)
}
