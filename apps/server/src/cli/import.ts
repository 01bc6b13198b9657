import { ManyhandsError, type Model, UNITS } from '@manyhands/protocol'
import { type Command, Option } from 'commander'
import { cannot } from '../base/file-errors.ts'
import { flag } from './flag.ts'
import { asUpload, gatherFiles } from './gather-files.ts'
import { type IntoFlags, importInto, UNIT_IS_FOR_MODELS } from './import-into.ts'
import { printNotes, type RemoteFlags, remoteOf, sceneOf, withRemoteFlags } from './remote.ts'
import { watchInto } from './watch-models.ts'

interface Flags extends RemoteFlags, IntoFlags {
  scene?: string
  watch?: boolean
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
    .addOption(flag('--no-place', 'put the models in the Models tab, and place none').conflicts(['update', 'copy']))
    .addOption(
      new Option('--watch', 'replace each model whenever its file is saved, until stopped').conflicts([
        'update',
        'copy',
        'dryRun',
      ]),
    )
    .addOption(new Option('--replace', 'put changed models in the place of those that have their names'))
    .addOption(
      new Option('--update', 'make the scene what its text says, after a checkpoint').conflicts(['copy', 'replace']),
    )
    .addOption(flag('--copy', 'add scene text again, with new ids'))
    .addOption(flag('--dry-run', 'list what would change, and change nothing'))
    .action(importFile)
}

async function importFile(target: string, { scene, watch, ...flags }: Flags) {
  const { unit, replace, update, dryRun, place } = flags
  if (scene === undefined && (replace || update || dryRun || watch)) {
    throw new ManyhandsError(
      'bad-request',
      '--replace, --update, --dry-run and --watch are for a scene that exists. Give --scene.',
    )
  }
  const into = scene === undefined ? undefined : sceneOf(scene, flags)
  if (into && watch) return watchInto(into, target, flags)
  const { http } = into ?? remoteOf(flags)
  const gathered = await gatherFiles(target).catch(cannot('read', target))
  const files = gathered.files.map(asUpload)

  const { id, models, notes } = into
    ? await importInto(into, await http.importFiles(into.scene, files), flags)
    : await http.importAsScene(files, unit, undefined, place)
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
