import { connect, update } from '@manyhands/sdk'
import { HttpClient } from '@manyhands/sdk/internal'
import { expect, onTestFinished, test } from 'vitest'
import { createDice } from '../support/dice.ts'
import { effort, inRuns } from '../support/effort.ts'
import { ServerProcess } from '../support/server-process.ts'
import { addBox } from '../support/studio.ts'

/** Large enough that the log is compacted every few rounds, so that some kills land in the middle of that. */
const PADDING = { notes: 'x'.repeat(2_000) }

/** Edits without a pause until the watcher has seen `count` edits, and then kills the server under them. */
async function burstAndKill(server, options, round, count) {
  const [author, watcher] = [await connect(options), await connect(options)]
  const acknowledged = []
  const isOfRound = ({ name }) => name.startsWith(`${round}/`)
  const dead = new Promise((resolve) => {
    let seen = 0
    watcher.on('change', ({ ids }) => {
      seen += ids.length
      if (seen >= count) resolve(server.kill())
    })
  })

  for (let index = 0; author.status !== 'offline'; index++) {
    const id = addBox(author, `${round}/${index}`, { properties: PADDING })
    author.run(update(id, { position: [index, 0, 0] }))
    author.saved().then(
      () => acknowledged.push(author.scene.get(id)),
      () => {},
    )
    await new Promise(setImmediate)
  }
  await dead
  await expect.poll(() => watcher.status).toBe('offline')
  // Neither comes back, or it would send again whatever the server had lost.
  author.close()
  watcher.close()
  return [...acknowledged, ...watcher.scene.all().filter(isOfRound)]
}

test.each(inRuns(effort({ quick: 4, soak: 200 }), 10))(
  'kill -9 in rounds %i to %i loses no edit that was seen or acknowledged',
  { timeout: 600_000 },
  async (first, last) => {
    const server = await ServerProcess.start({ from: effort({ quick: 'source', soak: 'build' }) })
    onTestFinished(() => server.dispose())
    const { id: scene } = await new HttpClient(server.url, server.adminToken).createScene('Killed')
    const options = { server: server.url, scene, token: server.adminToken }
    const promised = []

    for (let round = first; round <= last; round++) {
      const count = 1 + createDice(round).below(200)
      const edits = await burstAndKill(server, options, round, count)
      expect(edits.length).toBeGreaterThanOrEqual(count)
      promised.push(...edits)

      await server.restart()
      const newcomer = await connect(options)
      expect(promised.map(({ id }) => newcomer.scene.get(id))).toEqual(promised)
      newcomer.close()
    }
  },
)
