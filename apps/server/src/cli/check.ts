import type { Command } from 'commander'
import { flag } from './flag.ts'
import { inRoom, printable, type RemoteFlags, SCENE_ARGUMENT, sceneOf, withRemoteFlags } from './remote.ts'

export function addCheckCommand(program: Command) {
  withRemoteFlags(program.command('check'))
    .description('list a scene’s problems, and exit 1 if it has any')
    .argument('<scene>', SCENE_ARGUMENT)
    .addOption(flag('--json', 'as a JSON array'))
    .action(check)
}

async function check(target: string, { json, ...flags }: RemoteFlags & { json?: boolean }) {
  const problems = await inRoom(sceneOf(target, flags), 'Check', (room) => room.problems())
  if (problems.length > 0) process.exitCode = 1
  if (json) return console.log(JSON.stringify(problems, null, 2))
  for (const { code, ids, message } of problems) console.log([code, ids.join(), printable(message)].join('\t'))
  console.error(`${problems.length || 'No'} ${problems.length === 1 ? 'problem' : 'problems'}.`)
}
