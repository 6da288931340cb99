import { embeddedBackend } from '../../src/embedded.ts'
import { createGame } from '../../src/create-game.ts'
import { tellAll } from '../../src/gateway/peer.ts'
import { Session } from '../../src/gateway/session.ts'
import { DEFAULT_LIMITS, NO_RATE_LIMITS } from '../../src/limits/limits.ts'
import { DiskFault } from './disk.ts'

/** The real server logic, as a process that can die and be started again on the same disk. */
export class Host {
  /** Null while it is down. */
  life = null
  #run
  #stepsToLive = Infinity
  #downMs = 0
  #awaitingStart = []

  constructor(run) {
    this.#run = run
    run.disk.step = () => this.#step()
  }

  async start() {
    const { clock, dice, disk, auditor, log, sabotage } = this.#run
    disk.isCutOff = false
    auditor.checkAfterCrash()
    const life = { isOver: false, links: new Set() }
    const context = {
      clock: {
        now: clock.now,
        after: (ms, task) => clock.after(ms, () => life.isOver || task()),
      },
      random: dice.random,
      report(what, error) {
        log('server reports', what)
        const isExpected = life.isOver || error === undefined || error instanceof DiskFault
        if (!isExpected) auditor.flag('bug', `${what}: ${error.stack}`)
      },
    }
    const backend = embeddedBackend({ sqlite: disk }, context)
    sabotage?.(backend, context)
    life.game = createGame({
      context,
      backend,
      broadcast: tellAll,
      limits: { ...DEFAULT_LIMITS, ...NO_RATE_LIMITS },
      botWaitMs: 5000,
      keepDays: null,
    })
    log('server starts')
    this.life = life
    await life.game.start()
    if (!life.isOver) for (const task of this.#awaitingStart.splice(0)) task()
  }

  whenUp(task) {
    if (this.life) task()
    else this.#awaitingStart.push(task)
  }

  /** A step is a write to the disk or a message sent, so the death can fall between any two. */
  crashAfter(steps, downMs) {
    this.#stepsToLive = steps
    this.#downMs = downMs
    if (steps === 0) this.#step()
  }

  spare() {
    this.#stepsToLive = Infinity
  }

  /** The server's end of a new link. */
  accept(link, player) {
    const { life } = this
    const { auditor } = this.#run
    const tell = (message, deliver) => {
      this.#step()
      if (life.isOver) return
      auditor.told(player, message)
      deliver()
    }
    const peer = {
      id: link.id,
      address: 'simulated',
      send: (event) => tell(event, () => link.carryEvent(event)),
      drop: () => link.cut(),
    }
    life.links.add(link)
    const session = new Session(life.game, peer, player, null)
    return {
      receive(name, payload, answer) {
        const callback = (reply) => tell({ command: name, payload, reply }, () => answer(reply))
        if (life.links.has(link)) session.receive(name, [payload, callback])
      },
      close: () => life.links.delete(link) && session.close(),
    }
  }

  #step() {
    const { life } = this
    if (!life || this.#stepsToLive-- > 0) return
    const { clock, disk, log } = this.#run
    log('server crashes')
    this.spare()
    this.life = null
    life.isOver = true
    disk.cutOff()
    for (const link of life.links) link.cut()
    life.links.clear()
    clock.after(this.#downMs, () => void this.start())
  }
}
