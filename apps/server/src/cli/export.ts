import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { dirname, extname, join } from 'node:path'
import { EXPORT_FORMATS, ManyhandsError } from '@manyhands/protocol'
import type { Command } from 'commander'
import { notesOnLost, notesOnSize } from '../features/gltf/export/file-notes.ts'
import { assetFile } from '../features/gltf/models/file-names.ts'
import { parseJson } from '../features/gltf/models/json-text.ts'
import { reading } from '../features/gltf/models/problem.ts'
import { readSceneText } from '../features/gltf/models/scene-text.ts'
import { flag } from './flag.ts'
import { printNotes, type RemoteFlags, remoteOf, withRemoteFlags } from './remote.ts'
import { Staging } from './staging.ts'

interface Flags extends RemoteFlags {
  out: string
  select?: string
  hidden?: true
}

export function addExportCommand(program: Command) {
  withRemoteFlags(program.command('export'))
    .description('write a scene to a file')
    .argument('<scene>', 'the scene’s id')
    .addOption(flag('--out <file>', 'a .glb, .gltf, .json or .zip').makeOptionMandatory())
    .addOption(flag('--select <ids>', 'only these entities, comma-separated, with all that is in them'))
    .addOption(flag('--hidden', 'put hidden entities in a .glb or .gltf too'))
    .action(exportScene)
}

async function exportScene(scene: string, { out, select, ...flags }: Flags, command: Command) {
  const format = EXPORT_FORMATS.find((each) => `.${each}` === extname(out).toLowerCase())
  if (!format)
    throw new ManyhandsError('bad-request', `--out must end in .glb, .gltf, .json or .zip, and ${out} does not.`)
  // Commander takes a variable that is set at all for true.
  const isOff =
    command.getOptionValueSource('hidden') === 'env' && /^(0|false|no|off|)$/i.test(process.env.MANYHANDS_HIDDEN ?? '')

  const { http } = remoteOf(flags)
  const request = { format, hidden: flags.hidden && !isOff, select: select?.split(',').map((id) => id.trim()) }
  const { file, notes } = await http.exportScene(scene, request)
  const bytes = new Uint8Array(await file.arrayBuffer())

  const staging = new Staging()
  const lost = []
  const sizes = new Map([[out, bytes.length]])
  try {
    const assets = format === 'json' ? reading(out, () => readSceneText(parseJson(bytes).json)).assets : {}
    for (const { name, hash = '' } of Object.values(assets)) {
      const path = join(dirname(out), assetFile({ name, hash }))
      const kept = await readIfSame(path, hash)
      const model = kept ?? (await http.downloadAsset(scene, hash).then((data) => new Uint8Array(data), unlessLost))
      if (!model) lost.push(name)
      else if (!kept) await staging.add(path, model)
      sizes.set(path, model?.length ?? 0)
    }
    // Last, so that the text never names a model that is still to come.
    await staging.add(out, bytes)
    await staging.commit()
  } catch (error) {
    await staging.discard()
    throw error
  }
  const total = [...sizes.values()].reduce((sum, size) => sum + size)
  printNotes([...notes, ...notesOnLost(lost), ...(format === 'json' ? notesOnSize(total) : [])])
}

function unlessLost(error: unknown) {
  if (error instanceof ManyhandsError && error.code === 'not-found') return undefined
  throw error
}

const readIfSame = (path: string, hash: string) =>
  readFile(path).then(
    (bytes) => (createHash('sha256').update(bytes).digest('hex') === hash ? bytes : undefined),
    () => undefined,
  )
