import { add } from '@manyhands/sdk'
import { expect } from 'vitest'
import { openStudio, record } from './studio.ts'

/** Two editors, A and B, who take turns. What A is told is recorded. */
export async function openPair(studio = undefined) {
  studio ??= await openStudio()
  const [a, b] = [await studio.join('A'), await studio.join('B')]

  /** Until the server has all that was sent, and everyone who is online shows it. */
  async function settle() {
    const online = [a, b].filter(({ status }) => status !== 'offline')
    for (const room of online) await room.saved()
    await expect
      .poll(async () => {
        const { entities } = (await studio.request('GET', `/api/scenes/${studio.scene}`)).body
        for (const room of online) expect(room.scene.all()).toEqual(entities)
        return true
      })
      .toBe(true)
  }

  const pair = {
    studio,
    a,
    b,
    settle,
    refused: record(a, 'refused'),
    kept: record(a, 'kept'),
    /** Runs commands, which must succeed, and gives their ids once they have gone round. */
    async as(room, commands) {
      const result = room.run(commands)
      if (!result.ok) throw new Error(result.message)
      await settle()
      return result.ids
    },
    async reunite() {
      await a.reconnect()
      await settle()
    },
    /** Gives the function that takes back all that A does from here on. */
    async watchA(more = {}) {
      const { id: since } = await b.review.createCheckpoint('Before')
      return async () => {
        const reverted = await b.review.revert({ since, person: a.person, ...more })
        await settle()
        return reverted
      }
    },
    names: () => b.scene.all().map(({ name }) => name),
    placeOf: (id) =>
      b.scene
        .worldMatrix(id)
        ?.slice(12, 15)
        .map((metres) => Math.round(metres * 1e6) / 1e6 + 0),
  }
  return pair
}

/** The id is the name, so that a story can do without variables. */
export const named = (kind, id, rest = {}) => add({ id, name: id, content: { kind }, ...rest })
