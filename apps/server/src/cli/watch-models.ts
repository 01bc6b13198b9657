import { stat } from 'node:fs/promises'
import { relative, resolve, sep } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { baseName, foldedPath, isLitter, MODEL_EXTENSION, unescapedUri } from '@manyhands/protocol/uploads'
import { sideFilesIn, type UploadFile } from '@manyhands/sdk/internal'
import { watch } from 'chokidar'
import { cannot } from '../base/file-errors.ts'
import { asUpload, gatherFiles } from './gather-files.ts'
import { type IntoFlags, importInto, type Target } from './import-into.ts'
import { printable, printNotes } from './remote.ts'
import { untilDone } from './until-done.ts'

/** A file counts as written once it has kept its size for this long. */
const STILL_MS = 400
/** A .gltf and its .bin are written one after the other. */
const TOGETHER_MS = 250

/** Keeps a scene's models as a folder has them. New ones go in its Models tab, and none is placed or removed. */
export async function watchInto(into: Target, target: string, flags: IntoFlags): Promise<never> {
  await stat(target).catch(cannot('read', target))
  return watchFiles(target, async (saved) => {
    let isAnyAffected = true
    const narrow = async (all: UploadFile[]) => {
      const models = await modelsAffected(all, saved)
      isAnyAffected = models.length > 0
      return [...models, ...all.filter(({ path }) => !MODEL_EXTENSION.test(path) && !/\.(json|zip)$/i.test(path))]
    }
    const gathered = await gatherFiles(target, narrow).catch((error) =>
      isAnyAffected ? cannot('read', target)(error) : undefined,
    )
    if (!gathered) return
    const imported = await into.http.importFiles(into.scene, gathered.files.map(asUpload))
    printNotes((await importInto(into, imported, { ...flags, replace: true, place: false })).notes)
  })
}

/** Those that were saved, or whose side files were. Namesakes go along, so that each can be told from the others. */
async function modelsAffected(all: readonly UploadFile[], saved: ReadonlySet<string> | undefined) {
  const nameOf = (path: string) => foldedPath(baseName(path))
  const names = new Set([...(saved ?? [])].map(nameOf))
  const hasSideFiles = [...names].some((name) => !MODEL_EXTENSION.test(name))
  const affected = []
  for (const model of all.filter(({ path }) => MODEL_EXTENSION.test(path))) {
    const sides = hasSideFiles ? (await sideFilesIn(model.file)).map(({ uri }) => unescapedUri(uri)) : []
    if (!saved || [model.path, ...sides].some((path) => names.has(nameOf(path)))) affected.push(model)
  }
  return affected
}

/**
 * Calls `send` for everything, and then with the paths in the folder of the files that have been saved since.
 * It ends only when the scene can no longer be edited.
 */
async function watchFiles(folder: string, send: (saved?: ReadonlySet<string>) => Promise<void>): Promise<never> {
  const pathOf = (file: string) => relative(resolve(folder), resolve(file)).replaceAll(sep, '/')
  const saved = new Set<string>()
  let wake = () => {}
  const watcher = watch(folder, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (file) => isLitter(pathOf(file)),
    awaitWriteFinish: { stabilityThreshold: STILL_MS, pollInterval: 50 },
  })
  watcher.on('error', (error) => console.error(`Note: ${printable(String(error))}`))
  watcher.on('all', (event, file) => {
    if (event !== 'add' && event !== 'change') return
    saved.add(pathOf(file))
    wake()
  })

  try {
    await new Promise<void>((ready) => watcher.once('ready', ready))
    await untilDone(() => send())
    console.error(`Watching ${printable(folder)}. Press Ctrl+C to stop.`)
    for (;;) {
      if (saved.size === 0) await new Promise<void>((woken) => (wake = woken))
      for (let count = 0; count < saved.size; await pause(TOGETHER_MS)) count = saved.size
      const batch = new Set(saved)
      saved.clear()
      await untilDone(() => send(batch))
    }
  } finally {
    await watcher.close()
  }
}
