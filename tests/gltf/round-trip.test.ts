import { readdirSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { add } from '@manyhands/sdk'
import { gatherFiles } from '@manyhands/server/cli/gather-files.ts'
import { expect, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { contentOf, errorsIn, jsonOf } from './support/content.ts'
import { meshoptGlb, robotFiles } from './support/fixtures.ts'
import { folderWith, openWorkshop } from './support/workshop.ts'

const SAMPLES = process.env.MANYHANDS_GLTF_SAMPLES

/** In, out as .glb, in again, and out as .gltf. Each preset must be valid too. */
async function expectRoundTrip(workshop, path) {
  const original = await contentOf(path)
  const known = await errorsIn(await readFile(path), (uri) => readFile(join(dirname(path), decodeURIComponent(uri))))
  let files = Object.fromEntries((await gatherFiles(path)).files.map(({ path, bytes }) => [path, bytes]))
  for (const format of ['glb', 'gltf']) {
    const { id } = await workshop.importAsScene(files)
    const { bytes } = await workshop.export({ scene: id, format, known })
    await workshop.export({ scene: id, known, preset: format === 'glb' ? 'game' : 'layout' })
    expect.soft(await contentOf(bytes), `${path} as ${format}`).toEqual(original)
    files = { [`Again.${format}`]: bytes }
  }
}

test('a model comes out with the content that it went in with', async () => {
  const workshop = await openWorkshop()
  const folder = await folderWith({ ...robotFiles(), 'Packed.glb': meshoptGlb(), 'Crate.glb': crateGlb() })
  for (const name of ['Robot.gltf', 'Packed.glb', 'Crate.glb']) await expectRoundTrip(workshop, join(folder, name))
})

test.runIf(SAMPLES)('so does every model in MANYHANDS_GLTF_SAMPLES', { timeout: 600_000 }, async () => {
  const workshop = await openWorkshop()
  const models = readdirSync(SAMPLES, { recursive: true }).filter((path) => /\.(glb|gltf)$/i.test(path))
  expect(models).not.toEqual([])
  for (const model of models) await expectRoundTrip(workshop, resolve(SAMPLES, model))
})

test('models that share a file keep each its own content', async () => {
  const workshop = await openWorkshop()
  const files = { 'Packed.glb': meshoptGlb(), 'Taller.glb': meshoptGlb(3), 'Crate.glb': crateGlb() }
  for (const [name, bytes] of Object.entries(files)) await workshop.place({ [name]: bytes })
  await workshop.place(robotFiles())
  const folder = await folderWith({ ...files, ...robotFiles() })

  const merged = await contentOf((await workshop.export()).bytes)

  // A skin names its joints by their places in the whole tree, which has grown.
  const unskinned = (nodes) => nodes.map((node) => ({ ...node, skin: undefined }))
  for (const [at, name] of [...Object.keys(files), 'Robot.gltf'].entries()) {
    expect(merged.nodes[at].name).toBe(name.split('.')[0])
    expect(unskinned(merged.nodes[at].children)).toEqual(unskinned((await contentOf(join(folder, name))).nodes))
  }
  expect(merged.copyright).toBe('© Packers\n© Robot Works')
})

test('going round again and again adds no layers, even into a scene that has other things', async () => {
  const workshop = await openWorkshop()
  await workshop.place(robotFiles(), { position: [1, 2, 3] })
  workshop.run(add({ name: 'Floor', content: { kind: 'plane' } }))
  const first = (await workshop.export()).bytes

  let latest = first
  for (const trip of [1, 2, 3]) {
    const { id } = await workshop.importAsScene({ [`Trip ${trip}.glb`]: latest })
    latest = (await workshop.export({ scene: id })).bytes
  }
  expect(await contentOf(latest)).toEqual(await contentOf(first))

  await workshop.place({ 'Level.glb': latest })
  const { scenes, nodes } = jsonOf((await workshop.export()).bytes)
  expect(scenes[0].nodes.map((node) => nodes[node].name)).toEqual(['Robot', 'Floor', 'Robot', 'Floor'])
})
