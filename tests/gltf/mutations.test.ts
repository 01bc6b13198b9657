// Whatever an exporter puts in any one field, the file is refused by name, or else can be exported.
import { plainScene, Scene } from '@manyhands/scene'
import { exportFile } from '@manyhands/server/features/gltf/export/export-file.ts'
import { createScene } from '@manyhands/server/features/gltf/import/create-scene.ts'
import { importFiles } from '@manyhands/server/features/gltf/import/import-files.ts'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { errorsIn } from './support/content.ts'
import { robotFiles } from './support/fixtures.ts'

/** The validator's codes for parts that do not fit together. A value of the wrong type goes out as it came in. */
const MISFIT = /UNRESOLVED|EMPTY_ENTITY|M(IN|AX)_MISMATCH|JOINTS_WEIGHTS|WEIGHTS_COUNT|NO_MORPHS|TEXCOORDS|NON_SKINNED/

function* pathsIn(value, path = []) {
  if (path.length > 0) yield path
  if (typeof value !== 'object') return
  for (const key of Object.keys(value)) yield* pathsIn(value[key], [...path, key])
}

async function inAndOut(path, value) {
  const files = robotFiles((json) => {
    path.slice(0, -1).reduce((holder, key) => holder[key], json)[path.at(-1)] = value
  })
  const { imported, files: stored } = await importFiles(Object.entries(files).map(([path, bytes]) => ({ path, bytes })))
  const doc = new Y.Doc()
  Y.applyUpdate(doc, createScene(imported, 'm').snapshot)
  const models = new Map(stored.map(({ hash, bytes }) => [hash, bytes]))
  return errorsIn((await exportFile(plainScene(new Scene(doc), 'Test'), models, { format: 'glb' })).bytes)
}

test.each([[null], [-1], [99], [[]], [{}]])('%j in any field', async (value) => {
  const faults = []
  for (const path of pathsIn(JSON.parse(robotFiles()['Robot.gltf']))) {
    const errors = await inAndOut(path, structuredClone(value)).then(
      (codes) => codes.filter((code) => MISFIT.test(code)),
      (error) => (error.code === 'bad-model' ? [] : [error.stack]),
    )
    if (errors.length > 0) faults.push(`${path.join('.')}: ${errors}`)
  }
  expect(faults).toEqual([])
})
