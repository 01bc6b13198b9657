// What the record of edits costs on disk, and how long going back through it takes.
import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { buildBigScene } from './support/big-scene.ts'
import { builtSdk } from './support/built.ts'
import type { Suite } from './support/report.ts'
import { type Manyhands, startManyhands, using } from './support/servers.ts'

const { connect, update } = builtSdk

const PEOPLE = 4
const CHECKPOINTS = 100

async function megabytesIn(folder: string) {
  const files = (await readdir(folder)).filter((name) => name.startsWith('manyhands.db'))
  const sizes = await Promise.all(files.map(async (name) => (await stat(join(folder, name))).size))
  return sizes.reduce((sum, size) => sum + size, 0) / 1e6
}

/** Each edit moves one entity and is saved by itself. Named checkpoints are spread evenly among them. */
async function measure(server: Manyhands, entities: number, edits: number) {
  const builder = await connect(server.link)
  const props = await buildBigScene(builder, entities)
  builder.close()
  const review = server.http.history(server.link.scene, () => undefined)
  const people = await Promise.all(Array.from({ length: PEOPLE }, () => connect(server.link)))
  const before = await megabytesIn(server.data)
  const { id: first } = await review.createCheckpoint('First')

  await Promise.all(
    people.map(async (room, person) => {
      for (let edit = person; edit < edits; edit += PEOPLE) {
        room.run(update(props[edit % props.length] ?? '', { position: [edit / 7, 0.5, edit / 3] }))
        await room.saved()
        if (edit % (edits / CHECKPOINTS) === 0) await review.createCheckpoint(`After ${edit}`)
      }
      room.close()
    }),
  )
  const megabytes = (await megabytesIn(server.data)) - before
  const startMs = performance.now()
  await review.restore(first)
  return { megabytes, restoreSeconds: (performance.now() - startMs) / 1000 }
}

export const history: Suite = async function* (size) {
  const [edits, fewer, more] = size([100_000, 1_000, 10_000], [100, 300, 600])
  const small = await using(startManyhands(), (server) => measure(server, fewer, edits))
  const large = await using(startManyhands(), (server) => measure(server, more, edits))
  const [count, at, atSmall] = [
    edits.toLocaleString('en'),
    more.toLocaleString('en'),
    `the same, at ${fewer.toLocaleString('en')}`,
  ]
  yield {
    work: `Database growth over ${count} edits and ${CHECKPOINTS} checkpoints, at ${at} entities`,
    unit: 'MB',
    ours: large.megabytes,
    others: { [atSmall]: small.megabytes },
    target: { text: 'within 1.25×', met: large.megabytes <= 1.25 * small.megabytes },
  }
  yield {
    work: 'Restoring a checkpoint from before them all',
    unit: 's',
    ours: large.restoreSeconds,
    others: { [atSmall]: small.restoreSeconds },
  }
}
