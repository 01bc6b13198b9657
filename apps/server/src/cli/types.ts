import { readFile } from 'node:fs/promises'
import { isRecord, ManyhandsError, noteOn } from '@manyhands/protocol'
import { type ComponentSpec, defineComponent, draftOf } from '@manyhands/scene'
import type { LiveRoom } from '@manyhands/sdk/internal'
import { type Command, Option } from 'commander'
import { cannot } from '../base/file-errors.ts'
import { parseJson } from '../features/gltf/models/json-text.ts'
import { reading } from '../features/gltf/models/problem.ts'
import { flag } from './flag.ts'
import { inRoom, printable, printNotes, type RemoteFlags, SCENE_ARGUMENT, sceneOf, withRemoteFlags } from './remote.ts'

interface Flags extends RemoteFlags {
  load?: string
  discard?: boolean
  dryRun?: boolean
}

type Specs = Record<string, ComponentSpec>

export function addTypesCommand(program: Command) {
  // Those that overwrite have no variable, which might be left over from another command.
  withRemoteFlags(program.command('types'))
    .description('print a scene’s component types as JSON, or load them from such a file')
    .argument('<scene>', SCENE_ARGUMENT)
    .addOption(new Option('--load <file>', 'define each type in this file, as one edit'))
    .addOption(new Option('--discard', 'go ahead even if entities lose values'))
    .addOption(flag('--dry-run', 'list what would change, and change nothing'))
    .action(async (scene: string, { load, ...flags }: Flags) => {
      const specs = load === undefined ? undefined : await readSpecs(load)
      await inRoom(sceneOf(scene, flags), 'Types', async (room) => {
        if (specs) await loadTypes(room, specs, flags)
        else console.log(JSON.stringify(room.scene.componentTypes(), null, 2))
      })
    })
}

async function readSpecs(path: string): Promise<Specs> {
  const bytes = await readFile(path).catch(cannot('read', path))
  const json = reading(path, () => parseJson(bytes))
  if (isRecord(json)) return json as Specs
  throw new ManyhandsError(
    'bad-request',
    `“${path}” must be an object of types by name, like { "enemy": { "fields": {} } }.`,
  )
}

async function loadTypes(room: LiveRoom, specs: Specs, { discard, dryRun }: Flags) {
  const { scene } = room
  const commands = Object.entries(specs).map(([name, spec]) => defineComponent(name, spec, { discard }))
  const draft = draftOf(scene, [])
  const refusals = commands
    .map((command) => command.apply(draft))
    .flatMap((result) => (result.ok ? [] : result.message))
  if (refusals.length > 0) {
    // All are told, since --discard goes for all.
    const told = refusals.join(' ').replace(/ To go ahead, pass \{ discard: true \}\./g, '')
    throw new ManyhandsError('bad-request', told + (told === refusals.join(' ') ? '' : ' To go ahead, give --discard.'))
  }

  const changed = draft.changes.filter(({ map }) => map === 'componentTypes')
  const names = [...draft.ids('componentTypes')].flatMap((id) => draft.value('componentTypes', id)?.name ?? [])
  const lines = changed.map(
    ({ id, before }) => `${before ? 'changed' : 'added'}\t${printable(draft.value('componentTypes', id)?.name ?? id)}`,
  )
  if (!dryRun && changed.length > 0) {
    const result = room.run(commands)
    if (!result.ok) throw new ManyhandsError(result.code, result.message)
    await room.saved()
  }
  for (const line of lines) console.log(line)
  const others = names.filter((name) => !Object.hasOwn(specs, name))
  printNotes([
    ...(changed.length === 0 ? ['The types are up to date.'] : []),
    ...noteOn('These types are not in the file, and stay as they are', others),
  ])
}
