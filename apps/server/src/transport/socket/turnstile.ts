/** Lets a few tasks run in each turn of the event loop, in the order that they came. */
export class Turnstile {
  readonly #perTurn: number
  readonly #waiting: (() => void)[] = []
  #passed = 0

  constructor(perTurn: number) {
    this.#perTurn = perTurn
  }

  /** Runs the task at once, unless this turn is full. */
  pass(task: () => void): void {
    if (this.#passed === this.#perTurn) return void this.#waiting.push(task)
    if (this.#passed++ === 0) setImmediate(() => this.#turn())
    task()
  }

  #turn(): void {
    this.#passed = 0
    for (const task of this.#waiting.splice(0, this.#perTurn)) this.pass(task)
  }
}
