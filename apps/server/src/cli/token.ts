import type { Command } from 'commander'
import { StartupError } from '../base/startup-error.ts'
import type { Location } from '../storage/storage.ts'
import { withLocationFlags } from './location-flags.ts'

export function addTokenCommand(program: Command) {
  withLocationFlags(program.command('token'))
    .description('replace the admin token, and print the new one')
    .action(replaceToken)
}

async function replaceToken(location: Location) {
  if (process.env.MANYHANDS_ADMIN_TOKEN?.trim()) {
    throw new StartupError('MANYHANDS_ADMIN_TOKEN is set, and a server prefers it. Change it there, or unset it.')
  }
  const { openDatabase } = await import('../storage/storage.ts')
  const { replaceAdminToken } = await import('../access/admin-token.ts')
  const database = await openDatabase(location, 'visit')
  console.log(await replaceAdminToken(database).finally(database.close))
  console.error('A running server takes this token up within a second or two, and signs the old one out.')
}
