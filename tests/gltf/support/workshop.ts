import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { placeModel } from '@manyhands/sdk'
import { HttpClient } from '@manyhands/sdk/internal'
import { afterAll, expect, onTestFinished } from 'vitest'
import { ADMIN, openStudio } from '../../support/studio.ts'
import { errorsIn } from './content.ts'

export const uploadOf = (files) => Object.entries(files).map(([path, bytes]) => ({ path, file: new Blob([bytes]) }))

// The tests of one file share a server, since starting a conversion thread from source takes a second.
let shared: Awaited<ReturnType<typeof openStudio>> | undefined
let closeShared = async () => {}
afterAll(() => closeShared())

async function sharedStudio() {
  shared ??= await openStudio({
    atEnd(close) {
      closeShared = close
    },
  })
  shared.scene = await shared.createScene()
  return shared
}

/** A studio with an editor in a new scene. Files are objects of bytes by path. */
export async function openWorkshop(options = undefined) {
  const studio = await (options ? openStudio(options) : sharedStudio())
  const http = new HttpClient(studio.url, ADMIN)
  const room = await studio.join('Editor')

  const workshop = {
    studio,
    http,
    room,
    upload: (files) => http.uploadModelFiles(studio.scene, uploadOf(files)),
    importAsScene: (files) => http.importAsScene(uploadOf(files)),

    /** Gives the ids of the result, which must be a success. */
    run(commands) {
      const result = room.run(commands)
      if (!result.ok) throw new Error(result.message)
      return result.ids
    },
    place: async (files, pose = {}) => workshop.run(placeModel(await workshop.upload(files), pose))[0],
    named: (name) => room.scene.all().filter((entity) => entity.name === name),
    idOf: (name) => workshop.named(name)[0].id,

    /** Every glTF that goes through here must be valid. */
    async export({ scene = studio.scene, format = 'glb', known = [], ...rest } = {}) {
      await room.saved()
      const { file, notes } = await http.exportScene(scene, { format, ...rest })
      const bytes = Buffer.from(await file.arrayBuffer())
      if (format.startsWith('gl')) expect((await errorsIn(bytes)).filter((code) => !known.includes(code))).toEqual([])
      return { bytes, notes }
    },

    /** All that a refused import must leave as it was. */
    state: async () => ({
      scenes: (await http.listScenes()).scenes.map(({ id }) => id),
      stored: await readdir(join(studio.folder, 'assets')),
      entities: await studio.entities(),
    }),
  }
  return workshop
}

/** A temporary folder with these files in it. */
export async function folderWith(files = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'manyhands-files-'))
  onTestFinished(() => rm(folder, { recursive: true, force: true }))
  for (const [path, bytes] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true })
    await writeFile(join(folder, path), bytes)
  }
  return folder
}
