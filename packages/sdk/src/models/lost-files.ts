import { ManyhandsError } from '@manyhands/protocol'
import { isAlive, placementsOf } from '@manyhands/scene'
import type { Lost } from '../api.ts'
import type { PendingEdits } from '../edits/pending-edits.ts'
import type { Session } from '../sync/session.ts'
import type { RoomModels } from './room-models.ts'

/**
 * A server keeps a file that no scene uses only for a time, so an edit that waited offline may place a model whose
 * file has gone. The edit is taken, since importing the file again mends it. This tells its author.
 */
export class LostFiles {
  readonly #session: Session
  readonly #listeners = new Set<(lost: Lost) => void>()
  readonly #unheard: Lost[] = []
  /** The assets that edits name which were still unsaved when a connection began. */
  readonly #doubted = new Set<string>()
  #checking = Promise.resolve()

  constructor(session: Session, pending: PendingEdits, models: RoomModels) {
    this.#session = session
    const unsaved = new Set<string>()
    session.scene.onChange(({ assets }, { isPending }) => {
      if (isPending) for (const id of assets) unsaved.add(id)
    })
    pending.on('progress', () => pending.isEmpty && unsaved.clear())
    session.on('listening', () => {
      for (const id of unsaved) this.#doubted.add(id)
      if (this.#doubted.size === 0) return
      const turn = Promise.all([this.#checking, pending.saved()])
      // What could not be asked is asked on the next connection.
      this.#checking = turn.then(() => this.#check(models)).catch(() => {})
    })
  }

  /** An earlier visit's edits are sent as the room opens, so the first listener hears of what it has missed. */
  on(listener: (lost: Lost) => void) {
    this.#listeners.add(listener)
    for (const lost of this.#unheard.splice(0)) queueMicrotask(() => listener(lost))
    return () => void this.#listeners.delete(listener)
  }

  async throwUnheard() {
    await this.#checking
    const messages = this.#unheard.splice(0).map(({ message }) => message)
    if (messages.length > 0) throw new ManyhandsError('lost-model', messages.join(' '))
  }

  async #check(models: RoomModels) {
    const { scene } = this.#session
    for (const id of this.#doubted) {
      const asset = scene.value('assets', id)
      const ids = placementsOf(scene, id).filter((root) => isAlive(scene, root))
      if (asset && ids.length > 0) {
        await models.describe(asset).catch((error) => {
          if (error.code !== 'not-found') throw error
          const message = `The server no longer has the file of “${asset.name}”. Import the same file again, and its copies will show.`
          this.#tell({ ids, message })
        })
      }
      this.#doubted.delete(id)
    }
  }

  #tell(lost: Lost) {
    if (this.#listeners.size === 0) this.#unheard.push(lost)
    for (const listener of this.#listeners) queueMicrotask(() => listener(lost))
  }
}
