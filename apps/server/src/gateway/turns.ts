type Task = () => Promise<void> | void

/** Runs tasks one at a time, in order. Nearly every one finds it free, and starts at once. */
export class Turns {
  readonly #waiting: Task[] = []
  readonly #onError: (error: unknown) => void
  #isBusy = false

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError
  }

  take(task: Task): void {
    if (this.#isBusy) this.#waiting.push(task)
    else this.#run(task)
  }

  #run(task: Task): void {
    this.#isBusy = true
    try {
      Promise.resolve(task()).then(this.#next, this.#failed)
    } catch (error) {
      this.#failed(error)
    }
  }

  readonly #failed = (error: unknown) => {
    this.#onError(error)
    this.#next()
  }

  readonly #next = () => {
    this.#isBusy = false
    const task = this.#waiting.shift()
    if (task) this.#run(task)
  }
}
