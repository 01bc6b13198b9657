import { allChangesOf, NetChanges, overwrite, plan } from '@manyhands/scene'
import { changesToPurge, changesToRestore, inTrash, Revert } from '@manyhands/scene/review'

const OWNER = { name: 'Owner', color: '#888888', person: 'Owner', link: null }

/** Someone in the History tab, who reverts, restores and empties the trash with the server's own plans. */
export class Owner {
  #world
  #dice
  #rules

  constructor(world, dice, rules) {
    this.#world = world
    this.#dice = dice
    this.#rules = rules
  }

  /** Gives what it did, if that changed the scene. */
  act() {
    const { room, edits } = this.#world
    if (!room || room.closing || room.problem) return undefined
    const recent = edits.slice(-1 - this.#dice.below(12))
    return this.#dice.weighted([
      [4, () => this.#revert(room, recent) && 'revert'],
      [
        1,
        () =>
          this.#write(room, changesToRestore(room.scene, new NetChanges(recent.map(({ changes }) => changes)))) &&
          'restore',
      ],
      [1, () => this.#purge(room) && 'purge'],
    ])()
  }

  #revert(room, edits) {
    const person = this.#dice.pick(edits)?.author?.person
    const revert = new Revert()
    for (const { author, changes } of edits) {
      if (person && author?.person === person) revert.choose(changes)
      else revert.keep(changes, author?.name ?? 'The server')
    }
    return this.#write(room, revert.plan(room.scene).changes, person)
  }

  #write(room, changes, reverted = undefined) {
    const planned = plan(room.scene, [{ ...overwrite('Rewind', changes), isRewind: true }], room.locks.table.guard())
    if (!planned.ok && planned.code !== 'locked') throw new Error(`The server refused its own plan: ${planned.message}`)
    if (!planned.ok || changes.length === 0) return false
    room.write(allChangesOf(planned.step), OWNER, 'Rewind')
    if (reverted) this.#rules.checkRevert(room.scene, reverted, OWNER.person)
    else this.#rules.note(room.scene, OWNER.person)
    return true
  }

  #purge(room) {
    const changes = changesToPurge(room.scene, inTrash(room.scene))
    room.write(changes, null, 'Emptied the trash')
    this.#rules.note(room.scene)
    return changes.length > 0
  }
}
