import { ManyhandsError, type Model, UNITS } from '@manyhands/protocol'
import { type Command, Option } from 'commander'
import { cannot } from '../base/file-errors.ts'
import { flag } from './flag.ts'
import { gatherFiles } from './gather-files.ts'
import { type IntoFlags, importInto, UNIT_IS_FOR_MODELS } from './import-into.ts'
import { printNotes, type RemoteFlags, remoteOf, sceneOf, withRemoteFlags } from './remote.ts'

interface Flags extends RemoteFlags, IntoFlags {
  scene?: string
}

export function addImportCommand(program: Command) {
  // Those that overwrite have no variable, which might be left over from another command.
  withRemoteFlags(program.command('import'))
    .description('import models or a scene, and print the scene’s id')
    .argument('<file>', 'a .glb, .gltf, .zip, scene .json or folder')
    .addOption(flag('--scene <scene>', 'add to this scene, by its id or a link, instead of making a new one'))
    .addOption(
      flag('--unit <unit>', 'what the models were made in; they are scaled to metres').choices(Object.keys(UNITS)),
    )
    .addOption(new Option('--replace', 'put changed models in the place of those that have their names'))
    .addOption(
      new Option('--update', 'make the scene what its text says, after a checkpoint').conflicts(['copy', 'replace']),
    )
    .addOption(flag('--copy', 'add scene text again, with new ids'))
    .addOption(flag('--dry-run', 'list what would change, and change nothing'))
    .action(importFile)
}

async function importFile(target: string, { scene, ...flags }: Flags) {
  const { unit, replace, update, dryRun } = flags
  if (scene === undefined && (replace || update || dryRun)) {
    throw new ManyhandsError(
      'bad-request',
      '--replace, --update and --dry-run are for a scene that exists. Give --scene.',
    )
  }
  const into = scene === undefined ? undefined : sceneOf(scene, flags)
  const { http } = into ?? remoteOf(flags)
  const gathered = await gatherFiles(target).catch(cannot('read', target))
  const files = gathered.files.map(({ path, bytes }) => ({ path, file: new Blob([bytes as Uint8Array<ArrayBuffer>]) }))

  const { id, models, notes } = into
    ? await importInto(into, await http.importFiles(into.scene, files), flags)
    : await http.importAsScene(files, unit)
  printNotes([...gathered.notes, ...notes, ...(unit ? [] : models.flatMap(warnOfSize))])
  if (!into && unit && models.length === 0) printNotes([UNIT_IS_FOR_MODELS])
  if (!dryRun) console.log(id)
}

function warnOfSize({ name, bounds, suggestedUnit }: Pick<Model, 'name' | 'bounds' | 'suggestedUnit'>): string[] {
  if (!bounds || !suggestedUnit) return []
  const size = bounds.max.map((max, axis) => Number((max - (bounds.min[axis] ?? 0)).toPrecision(3))).join(' × ')
  return [
    `“${name}” measures ${size} m. If it was not made in metres, import it with --unit ${suggestedUnit}, or in or ft.`,
  ]
}
