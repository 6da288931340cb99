import { Client } from '@rpsls/client'
import { Presenter } from '../../../match/model/presenter.svelte.ts'
import { soloOptions } from '../../../options/format.ts'
import { loadBot, localHost } from '../../../play/local-host.ts'
import { modelOf } from '../../../play/table-model.ts'
import { toast } from '../../../ui/toast.svelte.ts'
import { words } from '../../../words/words.ts'
import { countMatch } from './records.ts'

/** A game against the computer: the same client and room as online, with no server between them. */
export class Solo {
  readonly presenter = new Presenter((move) => this.#client.play(move).ok)
  readonly #client = new Client({ connection: localHost().connect() })
  #restarts = 0

  constructor() {
    let counted: string | undefined
    this.#client.subscribe(({ table }) => {
      const match = modelOf(table)
      this.presenter.see(match)
      if (!match?.result || match.id === counted) return
      counted = match.id
      countMatch(match)
    })
    void this.restart()
  }

  /** Starts again at 0:0, with the options as they are now. */
  async restart(): Promise<void> {
    const { bot, ...settings } = soloOptions.now
    const attempt = (this.#restarts += 1)
    const isLoaded = await loadBot(bot)
    if (attempt !== this.#restarts) return
    if (!isLoaded) toast.show(words.common.notLoaded)
    await this.#client.create({ bot: isLoaded ? bot : 'random', settings })
  }

  close(): void {
    this.#client.close()
  }
}
