import { refuseKeptFlags } from './kept-flags.js'
import { prepare } from './workspace.js'

refuseKeptFlags()
prepare(['build'])

// In this process, so that Ctrl-C and the exit status need no forwarding.
process.argv.splice(2, 0, 'serve')
// npm moves to the project's root, but a relative --data means where the user typed it.
process.chdir(process.env.INIT_CWD ?? '.')
await import('../bin/rpsls.js')
