import './chance.ts'
import { setImmediate as settle } from 'node:timers/promises'
import { randomId } from '@manyhands/protocol'
import { expect, vi } from 'vitest'
import { reseed } from './chance.ts'
import { checkLocksHold, checkNoCycle, checkOneHolderEach, checkSeenMeansSaved } from './checks.ts'
import { Designer } from './designer.ts'
import { valuesOf } from './disk.ts'
import { Intruder } from './intruder.ts'
import { MergeRules } from './merge-rules.ts'
import { Owner } from './owner.ts'
import { World } from './world.ts'

const STEPS = 250
const MAX_ROUNDS_TO_REST = 400

/** One run, decided wholly by its seed. Throws at a broken promise; otherwise tells how the run ended. */
export async function simulate(seed) {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'setImmediate', 'performance'],
  })
  const dice = reseed(seed, randomId)
  const rules = new MergeRules()
  const world = new World(rules)
  const owner = new Owner(world, dice, rules)
  const designers = ['First', 'Second', 'Third'].map((name) => new Designer(world, dice, name, rules))
  const intruder = new Intruder(world, dice)
  const people = [...designers, intruder]

  const done = new Set()
  let noted = {}

  /** Whether the server's scene has changed since this was last asked. */
  function isNews() {
    const [former, { room, edits }] = [noted, world]
    noted = { room, count: edits.length }
    return room && (former.room !== room || former.count !== edits.length)
  }

  async function step(action) {
    await action()
    await settle()
    // The room may take a message later than it came.
    const late = world.room === noted.room ? world.edits.slice(noted.count).find(({ author }) => author) : undefined
    if (isNews()) rules.note(world.room.scene, late?.author.person)
    if (world.room) checkNoCycle(world.room)
    if (world.room) checkOneHolderEach(world.room)
    for (const person of people) checkSeenMeansSaved(person, world.disk)
  }
  function sendUp(link) {
    const [next, { person }] = [link.up.shift(), link]
    const count = world.edits.length
    checkLocksHold(world.room, person, next)
    if (!isNews()) return
    // The copies of a drag that this message has ended are taken back in their holder's name.
    const takenBack = world.edits.slice(count).find(({ cause, author }) => cause && author)
    const isDesigners = !takenBack && next.sentInTurn !== undefined && person !== Intruder.PERSON
    if (isDesigners) rules.checkEdit(world.room.scene, person, next.sentInTurn)
    else rules.note(world.room.scene, takenBack?.author.person ?? person)
  }
  function rewind() {
    done.add(owner.act())
    isNews()
  }
  const deliveries = () => [
    ...world.links.filter((link) => link.up.length > 0 && !link.isWaiting).map((link) => () => sendUp(link)),
    ...world.links.filter((link) => link.down.length > 0).map((link) => () => link.down.shift()()),
    ...(world.disk.isBusy ? [() => world.disk.finishNext({ lands: true, succeeds: true })] : []),
  ]
  async function deliver(count) {
    for (let left = count; left > 0; left--) {
      vi.advanceTimersByTime(1)
      const next = dice.pick(deliveries())
      if (!next) return
      await step(next)
    }
  }

  try {
    // It breaks so much that a run with it says less about the others.
    const intruderWeight = dice.pick([0, 25])
    for (let count = 0; count < STEPS; count++) {
      await step(
        dice.weighted([
          [100, () => void done.add(dice.pick(designers).act())],
          [intruderWeight, () => void intruder.act()],
          [5, rewind],
          [60, () => deliver(1 + dice.below(20))],
          [14, () => vi.advanceTimersByTime(dice.below(400))],
          [1, () => vi.advanceTimersByTime(5_000)],
          [3, () => dice.pick(world.links.filter(({ isCut }) => !isCut))?.cut(dice.real(), dice.real())],
          [3, () => world.disk.finishNext({ lands: dice.chance(0.5), succeeds: false })],
          [1, () => world.crash(dice)],
          [1, () => world.reload()],
        ]),
      )
    }

    // The server's own work may wait for the last lock to end, so one quiet round is not enough.
    for (let round = 0, quietRounds = 0; quietRounds < 2; round++) {
      if (round > MAX_ROUNDS_TO_REST)
        throw new Error(`No rest: ${designers.map(({ room }) => room?.problem?.message ?? room?.status)}`)
      await step(() => people.map((person) => person.finish()))
      await step(() => vi.advanceTimersByTime(2_000))
      await deliver(Number.POSITIVE_INFINITY)
      quietRounds = people.every(({ isAtRest }) => isAtRest) ? quietRounds + 1 : 0
    }

    const stored = valuesOf(world.disk.load())
    for (const { doc } of [world.room.scene, ...people]) expect(valuesOf(doc)).toEqual(stored)
    expect(
      designers.flatMap(({ lost }) => lost),
      'acknowledged, but neither applied nor reported',
    ).toEqual([])
    expect([world.room.locks.table.all(), ...designers.map(({ room }) => room.drags)].flat()).toEqual([])
    for (const { room } of designers) expect(room.people.others).toHaveLength(people.length - 1)
    rules.checkCopies(world.room.scene)
    expect(world.faults).toEqual([])
    return {
      stored,
      done: [...done].filter((name) => typeof name === 'string'),
      refusals: designers.flatMap(({ refusals }) => refusals.map(({ code }) => code)),
    }
  } catch (cause) {
    throw new Error(`Seed ${seed}: ${cause.message}`, { cause })
  } finally {
    for (const { room } of designers) room?.close()
    intruder.close()
    // The queue for slices outlives this run, and would wait for ever on a timer that was thrown away.
    await vi.advanceTimersByTimeAsync(10)
    vi.useRealTimers()
  }
}
