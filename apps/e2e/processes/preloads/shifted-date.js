// Sets this one process's wall clock off by the seconds in a file, which SIGUSR2 has it read again.
import { readFileSync } from 'node:fs'

const readShiftMs = () => Number(readFileSync(process.env.CLOCK_SHIFT_FILE, 'utf8')) * 1000
let shiftMs = readShiftMs()
process.on('SIGUSR2', () => {
  shiftMs = readShiftMs()
  console.error(`The clock is off by ${shiftMs} ms.`)
})

const trueNow = Date.now
Date.now = () => trueNow() + shiftMs
globalThis.Date = new Proxy(Date, {
  construct: (target, args, kind) =>
    Reflect.construct(target, args.length > 0 ? args : [Date.now()], kind),
})
