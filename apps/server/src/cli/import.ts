import { type Imported, ManyhandsError, type Model, UNITS, type Unit } from '@manyhands/protocol'
import { placeImport } from '@manyhands/scene'
import { connect } from '@manyhands/sdk'
import type { Command } from 'commander'
import { cannot } from '../base/file-errors.ts'
import { flag } from './flag.ts'
import { gatherFiles } from './gather-files.ts'
import { printNotes, type RemoteFlags, remoteOf, sceneOf, withRemoteFlags } from './remote.ts'

const SAVE_TIMEOUT_MS = 120_000

interface Flags extends RemoteFlags {
  scene?: string
  unit?: Unit
}

export function addImportCommand(program: Command) {
  withRemoteFlags(program.command('import'))
    .description('import models or a scene, and print the scene’s id')
    .argument('<file>', 'a .glb, .gltf, .zip, scene .json or folder')
    .addOption(flag('--scene <scene>', 'add to this scene, by its id or a link, instead of making a new one'))
    .addOption(
      flag('--unit <unit>', 'what the models were made in; they are scaled to metres').choices(Object.keys(UNITS)),
    )
    .action(importFile)
}

async function importFile(target: string, { scene, unit, ...flags }: Flags) {
  const into = scene === undefined ? undefined : sceneOf(scene, flags)
  const { http } = into ?? remoteOf(flags)
  const gathered = await gatherFiles(target).catch(cannot('read', target))
  const files = gathered.files.map(({ path, bytes }) => ({ path, file: new Blob([bytes as Uint8Array<ArrayBuffer>]) }))

  const { id, models, notes } = into
    ? await place(await http.importFiles(into.scene, files), into, unit)
    : await http.importAsScene(files, unit)
  const unscaled = unit && models.length === 0 ? ['--unit is for models. A scene keeps its own sizes.'] : []
  printNotes([...gathered.notes, ...notes, ...unscaled, ...(unit ? [] : models.flatMap(warnOfSize))])
  console.log(id)
}

/** As an ordinary edit, which everyone in the scene sees at once. */
async function place(imported: Imported, where: { server: string; token: string; scene: string }, unit: Unit = 'm') {
  const room = await connect({ ...where, name: 'Import' })
  let failure: string | undefined
  // The room would wait for ever for a server that has gone.
  const timer = setTimeout(() => room.close(), SAVE_TIMEOUT_MS)
  try {
    room.on('refused', ({ message }) => {
      failure = message
    })
    const result = room.run(placeImport(imported, { scale: [UNITS[unit], UNITS[unit], UNITS[unit]] }))
    await room.saved()
    failure = result.ok ? failure : result.message
    if (failure) throw new ManyhandsError('bad-request', failure)
    return { ...imported, id: where.scene }
  } finally {
    clearTimeout(timer)
    room.close()
  }
}

function warnOfSize({ name, bounds, suggestedUnit }: Pick<Model, 'name' | 'bounds' | 'suggestedUnit'>): string[] {
  if (!bounds || !suggestedUnit) return []
  const size = bounds.max.map((max, axis) => Number((max - (bounds.min[axis] ?? 0)).toPrecision(3))).join(' × ')
  return [
    `“${name}” measures ${size} m. If it was not made in metres, import it with --unit ${suggestedUnit}, or in or ft.`,
  ]
}
