// The work that is done off the rooms' thread.
import { readFile } from 'node:fs/promises'
import { LIMITS, ManyhandsError, stringifyExact, type Unit } from '@manyhands/protocol'
import type { InTurn } from '../../../base/job-threads.ts'
import { trimModel } from '../export/trim-model.ts'
import { createScene } from '../import/create-scene.ts'
import { type Conversion, importFiles } from '../import/import-files.ts'
import { type HeldModels, ModelsWanted } from '../import/import-scene.ts'
import type { UploadedFile } from '../import/upload.ts'
import { openStored } from '../mend/mend-gltf.ts'
import { describeModel } from '../models/describe-model.ts'
import { reading } from '../models/problem.ts'
import { exportScene } from './export-scene.ts'
import { findTrimmed, trimFile, trimScene } from './trim-jobs.ts'

/** A request's body, waiting on disk: one file called `name`, or a form with several. */
export interface SpooledBody {
  file: string
  contentType: string
  name: string
}

interface ImportInput {
  body: SpooledBody
  /** Given on a second try, when the first has answered `wanted`. */
  held?: HeldModels
}

/** What is large goes back as bytes or JSON text, which the rooms' thread can send on without reading it. */
export const JOBS = {
  importModel: ({ body }: ImportInput) =>
    importing({ body, held: new Map() }, ({ imported, files }) => {
      const models = imported.models.filter(({ isSpare }) => !isSpare)
      const [model, another] = models
      if (model && !another) return { json: stringifyExact({ ...model, notes: imported.notes }), files }
      const held = model ? `${models.length} models` : 'a scene'
      throw new ManyhandsError('bad-model', `This upload holds ${held}, where one model is needed.`)
    }),

  import: (input: ImportInput) =>
    importing(input, ({ imported, files }) => ({ json: stringifyExact(imported), files })),

  importAsScene: (input: ImportInput & { unit: Unit; place: boolean }) =>
    importing(input, ({ imported, files }) => {
      const placed = imported.models.filter(({ isSpare }) => !isSpare)
      const models = placed.map(({ hash, name, bounds, suggestedUnit }) => ({ hash, name, bounds, suggestedUnit }))
      return { ...createScene(imported, input.unit, input.place), models, notes: imported.notes, files }
    }),

  async describe({
    bytes: whole,
    name,
    hash,
    shown,
  }: {
    bytes: Uint8Array
    name: string
    hash: string
    shown?: string[]
  }) {
    const bytes = (shown && trimModel(whole, shown)) ?? whole
    return { json: stringifyExact(reading(name, () => describeModel(openStored(bytes), name, hash))) }
  },

  export: exportScene,
  findTrimmed,
  trimFile,
  trimScene,
}

/** Runs these jobs, each in its turn. */
export type Converter = InTurn<typeof JOBS>
type JobName = keyof typeof JOBS
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0]
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>

/** Answers `wanted`, the hashes of models, for a scene's text that came without them. */
async function importing<Output>({ body, held }: ImportInput, finish: (conversion: Conversion) => Output) {
  try {
    return finish(await importFiles(await filesIn(body), held))
  } catch (error) {
    if (error instanceof ModelsWanted) return { wanted: error.hashes }
    throw error
  }
}

async function filesIn({ file, contentType, name }: SpooledBody): Promise<UploadedFile[]> {
  const bytes = await readFile(file)
  if (!/^multipart\/form-data/i.test(contentType)) return [{ path: name, bytes }]

  const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData().catch(() => {
    throw new ManyhandsError('bad-request', 'The body is not valid multipart/form-data.')
  })
  const files = [...form.values()].filter((part) => typeof part !== 'string')
  if (files.length > LIMITS.uploadFiles) {
    throw new ManyhandsError('too-large', `An upload may have ${LIMITS.uploadFiles.toLocaleString('en')} files.`)
  }
  return Promise.all(files.map(async (part) => ({ path: part.name, bytes: new Uint8Array(await part.arrayBuffer()) })))
}
