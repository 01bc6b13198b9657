// Today's examples run as they are printed, and so do those of each release: a program that follows them keeps working.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { ServerProcess } from '../support/server-process.ts'
import { openDesk } from './desk.ts'
import { type Example, examplesInDocs } from './examples.ts'

const hasEntity =
  (name: string, fields = {}, where = {}) =>
  (desk) =>
    expect.poll(() => desk.entities(where)).toContainEqual(expect.objectContaining({ name, ...fields }))
const inNewScene = (name: string) => hasEntity(name, {}, { newest: true })
const prints = (text: string) => (desk) => expect(desk.output).toContain(text)
const writes = (path: string, text: string) => (desk) =>
  expect(readFileSync(join(desk.folder, path), 'latin1')).toContain(text)

/** Every example must end without an error. One that holds the words on the left must also have done this. */
const OUTCOMES = {
  "add({ name: 'Crate'": hasEntity('Crate', { position: [0, 0.5, 0] }),
  "getMap('names').set('crate-1'": hasEntity('Crate', { id: 'crate-1' }),
  'room.grab([id])': hasEntity('Table', { position: [2, 3, 0] }),
  'duplicate(chairs)': hasEntity('Chair 4'),
  'replaceModel(': async (desk) => {
    await hasEntity('Trunk')(desk)
    expect((await desk.entities()).map(({ name }) => name)).not.toContain('Branch')
  },
  'scatter.js': prints('Scattered 500 props.'),
  'commit(gizmo.end())': prints('"position":[2,0,0]'),
  'manyhands import Castle.glb': inNewScene('Knight'),
  'manyhands import props/': hasEntity('Staves'),
  '-F file=@Boat.gltf': inNewScene('Boat'),
  '--out build/level.glb': writes('build/level.glb', 'Table'),
  '--out levels/castle.json': writes('levels/castle.json', '"name":"Table"'),
  '-o level.glb': writes('level.glb', 'Table'),
  '4747/api/scenes\n': prints('"name":"Desk"'),
  'manyhands restore backup-': (desk) => expect(existsSync(join(desk.folder, 'restored/manyhands.db'))).toBe(true),
}

const today = examplesInDocs()
const released = readdirSync('tests/fixtures')
  .filter((name) => name.startsWith('release-'))
  .flatMap((release) =>
    JSON.parse(readFileSync(`tests/fixtures/${release}/examples.json`, 'utf8'))
      .filter(({ code }: Example) => !today.some((example) => example.code === code))
      .map((example: Example) => ({ ...example, page: `${example.page} of ${release}` })),
  )
const examples: Example[] = [...today, ...released]

let server: ServerProcess
test.beforeAll(async () => {
  server = await ServerProcess.start()
})
test.afterAll(() => server.dispose())

for (const [index, example] of examples.entries()) {
  test(`${index + 1}. ${example.page}: ${example.code.split('\n')[0]}`, async () => {
    const desk = await openDesk(server)
    try {
      const exited = desk.run(example)
      // A stock Yjs client stays connected, and so never exits.
      if (!example.code.includes('WebsocketProvider')) expect(await exited, desk.output).toBe(0)
      for (const [words, check] of Object.entries(OUTCOMES)) if (example.code.includes(words)) await check(desk)
    } finally {
      await desk.close()
    }
  })
}

test('each outcome belongs to an example', () => {
  expect(Object.keys(OUTCOMES).filter((words) => !examples.some(({ code }) => code.includes(words)))).toEqual([])
})
