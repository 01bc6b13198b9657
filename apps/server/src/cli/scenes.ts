import { ROLES, type Role } from '@manyhands/protocol'
import { type Command, InvalidArgumentError } from 'commander'
import { durationMs, flag } from './flag.ts'
import { printable, type RemoteFlags, remoteOf, SCENE_ARGUMENT, sceneOf, withRemoteFlags } from './remote.ts'

export function addSceneCommands(program: Command) {
  withRemoteFlags(program.command('scenes'))
    .description('list the scenes that a token opens')
    .addOption(flag('--json', 'as a JSON array'))
    .action(listScenes)

  withRemoteFlags(program.command('link'))
    .description('make a link to a scene, and print it')
    .argument('<scene>', SCENE_ARGUMENT)
    .addOption(flag('--role <role>', 'what it lets its holder do').choices(ROLES).default('viewer'))
    .addOption(flag('--history', 'let a viewer or a commenter read activity, checkpoints and the trash'))
    .addOption(flag('--label <text>', 'who or what it is for'))
    .addOption(flag('--expires <when>', 'a time, or a duration like 30m, 12h or 7d').argParser(parseExpiry))
    .action(makeLink)
}

async function listScenes({ json, ...flags }: RemoteFlags & { json?: boolean }) {
  const { scenes } = await remoteOf(flags).http.listScenes()
  if (json) return console.log(JSON.stringify(scenes, null, 2))
  for (const { id, role, changedAt, name } of scenes) console.log([id, role, changedAt, printable(name)].join('\t'))
}

interface LinkFlags extends RemoteFlags {
  role: Role
  history?: boolean
  label?: string
  expires?: string
}

async function makeLink(target: string, { role, history, label, expires, ...flags }: LinkFlags) {
  const { http, scene } = sceneOf(target, flags)
  console.log((await http.createLink(scene, { role, history, label, expiresAt: expires })).url)
}

function parseExpiry(text: string): string {
  const isTime = /^\d{4}-\d\d-\d\d/.test(text)
  const time = new Date(isTime ? text : Date.now() + durationMs(text))
  if (Number.isNaN(time.getTime())) throw new InvalidArgumentError('It must be like 7d, 12h or 2030-01-31T09:00:00Z.')
  return time.toISOString()
}
