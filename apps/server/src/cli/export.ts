import { readFile } from 'node:fs/promises'
import { dirname, extname, join } from 'node:path'
import { EXPORT_FORMATS, ManyhandsError } from '@manyhands/protocol'
import type { Command } from 'commander'
import { notesOnLost, notesOnSize, notesOnTrimmed } from '../features/gltf/export/file-notes.ts'
import { assetFile, hashOf } from '../features/gltf/models/file-names.ts'
import { parseJson } from '../features/gltf/models/json-text.ts'
import { reading } from '../features/gltf/models/problem.ts'
import { readSceneText } from '../features/gltf/models/scene-text.ts'
import { flag } from './flag.ts'
import { printNotes, type RemoteFlags, SCENE_ARGUMENT, sceneOf, withRemoteFlags } from './remote.ts'
import { Staging } from './staging.ts'

interface Flags extends RemoteFlags {
  out: string
  select?: string
  hidden?: boolean
  animations: boolean
  partial?: boolean
  unplaced?: boolean
}

export function addExportCommand(program: Command) {
  withRemoteFlags(program.command('export'))
    .description('write a scene to a file')
    .argument('<scene>', SCENE_ARGUMENT)
    .addOption(flag('--out <file>', 'a .glb, .gltf, .json or .zip').makeOptionMandatory())
    .addOption(flag('--select <ids>', 'only these entities, comma-separated, with all that is in them'))
    .addOption(flag('--hidden', 'put hidden entities in a .glb or .gltf too'))
    .addOption(flag('--no-animations', 'leave animations out of a .glb or .gltf'))
    .addOption(flag('--unplaced', 'put models that are kept, but not placed, in a .json or .zip too'))
    .addOption(flag('--partial', 'go on without a model whose stored file is lost'))
    .action((scene: string, flags: Flags) => exportScene(scene, flags).catch(nameTheFlag))
}

async function exportScene(target: string, { out, select, hidden, animations, partial, unplaced, ...flags }: Flags) {
  const format = EXPORT_FORMATS.find((each) => `.${each}` === extname(out).toLowerCase())
  if (!format)
    throw new ManyhandsError('bad-request', `--out must end in .glb, .gltf, .json or .zip, and ${out} does not.`)

  const { http, scene } = sceneOf(target, flags)
  const request = { format, hidden, animations, partial, unplaced, select: select?.split(',').map((id) => id.trim()) }
  const { file, notes } = await http.exportScene(scene, request)
  const bytes = new Uint8Array(await file.arrayBuffer())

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
  printNotes([...notes, ...(format === 'json' ? notesOnSize(total) : [])])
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
