// The work that is done off the rooms' thread.
import { readFile } from 'node:fs/promises'
import { LIMITS, ManyhandsError, type Unit } from '@manyhands/protocol'
import { type ExportOptions, exportFile } from '../export/export-file.ts'
import { createScene } from '../import/create-scene.ts'
import { importFiles } from '../import/import-files.ts'
import type { UploadedFile } from '../import/upload.ts'
import { describeModel } from '../models/describe-model.ts'
import { reading } from '../models/problem.ts'
import { openStored } from '../models/stored-model.ts'

/** A request's body, waiting on disk: one file called `name`, or a form with several. */
export interface SpooledBody {
  file: string
  contentType: string
  name: string
}

/** What is large goes back as JSON text, which the rooms' thread can send on without reading it. */
export const JOBS = {
  async importModel(body: SpooledBody) {
    const { imported, files } = await importFiles(await filesIn(body))
    const [model, another] = imported.models
    if (model && !another) return { json: JSON.stringify({ ...model, notes: imported.notes }), files }
    const held = model ? `${imported.models.length} models` : 'a scene'
    throw new ManyhandsError('bad-model', `This upload holds ${held}, where one model is needed.`)
  },

  async import(body: SpooledBody) {
    const { imported, files } = await importFiles(await filesIn(body))
    return { json: JSON.stringify(imported), files }
  },

  async importAsScene({ body, unit }: { body: SpooledBody; unit: Unit }) {
    const { imported, files } = await importFiles(await filesIn(body))
    const models = imported.models.map(({ name, bounds, suggestedUnit }) => ({ name, bounds, suggestedUnit }))
    return { ...createScene(imported, unit), models, notes: imported.notes, files }
  },

  async describe({ bytes, name, hash }: { bytes: Uint8Array; name: string; hash: string }) {
    return {
      json: JSON.stringify(
        describeModel(
          reading(name, () => openStored(bytes)),
          name,
          hash,
        ),
      ),
    }
  },

  export({ scene, models, options }: { scene: string; models: Map<string, Uint8Array>; options: ExportOptions }) {
    return exportFile(JSON.parse(scene), models, options)
  },
}

export type JobName = keyof typeof JOBS
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0]
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>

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
