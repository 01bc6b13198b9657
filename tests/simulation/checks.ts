// Worked out from the bare documents, without the scene package that is being checked.
import { MAP_NAMES } from '@manyhands/protocol'
import { fieldsIn } from './state.ts'

function ancestry(doc, id) {
  const line = []
  for (let at = id; at; at = doc.getMap('placements').get(at)?.parent) {
    if (line.includes(at)) throw new Error(`The server has a cycle: ${line.join(' in ')}`)
    line.push(at)
  }
  return line
}

export function checkNoCycle({ scene: { doc } }) {
  for (const id of doc.getMap('placements').keys()) ancestry(doc, id)
}

export function checkOneHolderEach({ scene: { doc }, locks }) {
  if (locks.table.all().length < 2) return
  for (const id of doc.getMap('placements').keys()) {
    const line = ancestry(doc, id)
    const holders = new Set(
      locks.table
        .all()
        .flatMap(({ ids, parts, peer }) => (!parts && ids.some((held) => line.includes(held)) ? [peer] : [])),
    )
    if (holders.size > 1) throw new Error(`${id} has ${holders.size} holders`)
  }
}

/** Runs one person's message, and checks that it did not move or delete what others hold. */
export function checkLocksHold(room, person, deliver) {
  if (!room) return deliver()
  const { doc } = room.scene
  const others = room.locks.table.all().filter(({ peer }) => peer.identity.person !== person)
  const guarded = others.flatMap(({ ids, parts }) => parts ?? ids.flatMap((id) => ancestry(doc, id)))
  const placementOf = (id) => doc.getMap('placements').get(id) ?? doc.getMap('prefabParts').get(id)?.values.placements
  const state = () => JSON.stringify(guarded.map((id) => [placementOf(id), !!doc.getMap('trashed').get(id)]))
  const before = state()
  deliver()
  const isBroken = others.some((lock) => !room.locks.table.all().includes(lock))
  if (!isBroken && state() !== before)
    throw new Error(`${person} changed what another holds: ${before} became ${state()}`)
}

const changed = new WeakMap()
const checked = new WeakSet()

/** Since it was last asked. */
function hasChanged(doc) {
  if (!changed.has(doc)) doc.on('afterTransaction', () => changed.set(doc, true))
  const answer = changed.get(doc) ?? true
  changed.set(doc, false)
  return answer
}

/** So a refused value, which is never stored, reaches nobody. */
export function checkSeenMeansSaved({ doc, written = new Set() }, disk) {
  if (!doc || !hasChanged(doc)) return
  for (const map of MAP_NAMES) {
    for (const [id, value] of doc.getMap(map)) {
      if (checked.has(value) || written.has(`${map}/${id}=${JSON.stringify(value)}`)) continue
      if (typeof value === 'object') checked.add(value)
      if ([...fieldsIn(map, value)].every(([field, json]) => disk.hasHeld(id, field, json))) continue
      throw new Error(`Someone sees ${map}/${id} = ${JSON.stringify(value)}, which was never on disk`)
    }
  }
}
