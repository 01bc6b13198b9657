import { readFile } from 'node:fs/promises'
import { dirname, extname, join } from 'node:path'
import {
  EXPORT_FORMATS,
  EXPORT_PRESETS,
  type ExportFormat,
  type ExportPreset,
  ManyhandsError,
} from '@manyhands/protocol'
import { type Command, Option } from 'commander'
import { notesOnLost, notesOnSize, notesOnTrimmed } from '../features/gltf/export/file-notes.ts'
import { assetFile, hashOf } from '../features/gltf/models/file-names.ts'
import { parseJson } from '../features/gltf/models/json-text.ts'
import { reading } from '../features/gltf/models/problem.ts'
import { readSceneText } from '../features/gltf/models/scene-text.ts'
import { flag } from './flag.ts'
import type { Target } from './import-into.ts'
import { momentOf } from './moments.ts'
import { printable, printNotes, type RemoteFlags, SCENE_ARGUMENT, sceneOf, withRemoteFlags } from './remote.ts'
import { Staging } from './staging.ts'
import { watchScene } from './watch-scene.ts'

interface Flags extends RemoteFlags {
  out: string
  select?: string
  hidden?: boolean
  animations: boolean
  partial?: boolean
  unplaced?: boolean
  preset?: ExportPreset
  at?: string
  watch?: boolean
  checkpoints?: boolean
}

export function addExportCommand(program: Command) {
  withRemoteFlags(program.command('export'))
    .description('write a scene to a file')
    .argument('<scene>', SCENE_ARGUMENT)
    .addOption(flag('--out <file>', 'a .glb, .gltf, .json or .zip').makeOptionMandatory())
    .addOption(
      flag('--preset <name>', 'for an engine: ready to play, or without models’ meshes').choices(EXPORT_PRESETS),
    )
    .addOption(flag('--at <when>', 'as it was at a checkpoint, by its name or id, or at a time'))
    .addOption(new Option('--watch', 'write it again whenever the scene changes, until stopped').conflicts('at'))
    .addOption(new Option('--checkpoints', 'with --watch, write it only when someone names a checkpoint'))
    .addOption(flag('--select <ids>', 'only these entities, comma-separated, with all that is in them'))
    .addOption(flag('--hidden', 'put hidden entities in a .glb or .gltf too'))
    .addOption(flag('--no-animations', 'leave animations out of a .glb or .gltf'))
    .addOption(flag('--unplaced', 'put models that are kept, but not placed, in a .json or .zip too'))
    .addOption(flag('--partial', 'go on without a model whose stored file is lost'))
    .action((scene: string, flags: Flags) => exportScene(scene, flags).catch(nameTheFlag))
}

async function exportScene(target: string, flags: Flags) {
  const { out, at, watch, checkpoints } = flags
  const format = EXPORT_FORMATS.find((each) => `.${each}` === extname(out).toLowerCase())
  if (!format)
    throw new ManyhandsError('bad-request', `--out must end in .glb, .gltf, .json or .zip, and ${out} does not.`)

  if (checkpoints && !watch) throw new ManyhandsError('bad-request', '--checkpoints is for --watch. For one, use --at.')

  const from = sceneOf(target, flags)
  if (!watch) return printNotes((await writeExport(from, format, at && (await momentOf(from, at)), flags)) ?? [])
  return watchScene(from, checkpoints, async (moment) => {
    const notes = await writeExport(from, format, moment, flags)
    if (!notes) return
    printNotes(notes)
    console.error(`Wrote ${printable(out)}.`)
  })
}

/** Gives the report. While watching, a file that is right already is left alone, since an engine would import it again. */
async function writeExport({ http, scene }: Target, format: ExportFormat, at: string | undefined, flags: Flags) {
  const { out, preset, hidden, animations, partial, unplaced } = flags
  const select = flags.select?.split(',').map((id) => id.trim())
  const request = { format, preset, at: at || undefined, hidden, animations, partial, unplaced, select }
  const { file, notes } = await http.exportScene(scene, request)
  const bytes = new Uint8Array(await file.arrayBuffer())
  if (flags.watch && (await readIfSame(out, hashOf(bytes)))) return undefined

  const staging = new Staging()
  const [lost, trimmed]: [string[], string[]] = [[], []]
  const sizes = new Map([[out, bytes.length]])
  try {
    const assets = format === 'json' ? reading(out, () => readSceneText(parseJson(bytes))).assets : {}
    for (const { name, hash = '' } of Object.values(assets)) {
      const path = join(dirname(out), assetFile({ name, hash }))
      const kept = await readIfSame(path, hash)
      const sent = kept ? undefined : await http.downloadShownAsset(scene, hash).catch(unlessLost)
      if (sent?.isTrimmed) trimmed.push(name)
      if (sent && (sent.isTrimmed || hashOf(sent.bytes) === hash)) await staging.add(path, sent.bytes)
      else if (!kept) lost.push(name)
      sizes.set(path, (kept ?? sent?.bytes)?.length ?? 0)
    }
    notes.push(...notesOnLost(lost, partial), ...notesOnTrimmed(trimmed))
    // Last, so that the text never names a model that is still to come.
    await staging.add(out, bytes)
    await staging.commit()
  } catch (error) {
    await staging.discard()
    throw error
  }
  const total = [...sizes.values()].reduce((sum, size) => sum + size)
  return [...notes, ...(format === 'json' ? notesOnSize(total) : [])]
}

function nameTheFlag(error: unknown): never {
  if (!(error instanceof ManyhandsError) || error.code !== 'lost-model') throw error
  throw new ManyhandsError(error.code, error.message.replace(/\.$/, ', with --partial.'))
}

function unlessLost(error: unknown) {
  if (error instanceof ManyhandsError && error.code === 'not-found') return undefined
  throw error
}

const readIfSame = (path: string, hash: string) =>
  readFile(path).then(
    (bytes) => (hashOf(bytes) === hash ? bytes : undefined),
    () => undefined,
  )
