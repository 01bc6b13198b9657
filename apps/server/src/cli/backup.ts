import type { Command } from 'commander'
import type { Replaced } from '../features/backup/backup-files.ts'
import type { RestoreChoices } from '../features/backup/check-target.ts'
import type { Location } from '../storage/storage.ts'
import { flag } from './flag.ts'
import { notBlank, withLocationFlags } from './location-flags.ts'
import { printable, printNotes } from './remote.ts'

export function addBackupCommands(program: Command) {
  withLocationFlags(program.command('backup'))
    .description('write everything to one file, while the server runs or not')
    .addOption(flag('--out <file>', 'the .zip to write').makeOptionMandatory().argParser(notBlank))
    .action(backUp)

  withLocationFlags(program.command('restore'))
    .description('put a backup in place, while no server runs')
    .argument('<file>', 'what "manyhands backup" wrote')
    // These have no variables, which could be left set.
    .option('--scene <id>', 'restore this scene alone, and leave the others as they are')
    .option('--overwrite', 'replace what is there, after backing it up')
    .action(restore)
}

async function backUp({ out, ...location }: Location & { out: string }) {
  const { backUpTo } = await import('../features/backup/backup-files.ts')
  const { counts, lost, fileless, damaged, path, isDiskFull } = await backUpTo(out, location)
  console.log(`Backed up ${summaryOf(counts)} to ${path}`)
  if (isDiskFull) printNotes(['The disk of the data folder is full.'])
  fallShort([
    ...lost.map((hash) => `The model ${hash} is missing or damaged, and was left out.`),
    ...fileless.map(
      ({ scene, sceneName, model }) =>
        `The model "${model}" in the scene "${sceneName}" (${scene}) has no file. Import it there again, or delete it.`,
    ),
    ...damaged.map((scene) => `The scene ${scene} is damaged, and was backed up as it is.`),
    ...(path === out ? [] : [`${out} was left as it was, since it may hold what this backup lacks.`]),
  ])
}

async function restore(file: string, { overwrite, scene, ...location }: Location & RestoreChoices) {
  const { restoreFrom } = await import('../features/backup/backup-files.ts')
  const onSetAside = (aside: string) => printNotes([`The database that was there is damaged, and is kept as ${aside}`])
  const restored = await restoreFrom(file, location, { overwrite, scene, onSetAside, onReplacing })
  const { counts, where, madeAt, links, lost, damaged } = restored

  console.log(`Restored ${summaryOf(counts)} into ${where}, as of ${madeAt}`)
  if (links.stillRevoked > 0) console.log(`Links and invitations that stay revoked: ${links.stillRevoked}`)
  if (links.ended > 0)
    console.log(`Links and invitations that the backup lacks, and that no longer work: ${links.ended}`)
  if (links.liveAgain > 0) {
    console.log(
      `Links and invitations that are live again: ${links.liveAgain}. Revoke any that were revoked elsewhere.`,
    )
  }
  fallShort([
    ...lost.map((hash) => `The model ${hash} is not in this backup, and is missing or damaged in the store.`),
    ...damaged.map((id) => `The scene ${id} was already damaged when it was backed up, and will not open.`),
  ])
}

function onReplacing({ keptAt, going, goingBack }: Replaced) {
  console.log(`Backed up what was there to ${keptAt}`)
  for (const { id, name } of going) console.log(printable(`  goes: ${name} (${id})`))
  for (const { id, name } of goingBack) console.log(printable(`  loses its later edits: ${name} (${id})`))
}

/** All else was done, but a scheduled job should not pass for a success. */
function fallShort(notes: string[]) {
  printNotes(notes)
  if (notes.length > 0) process.exitCode = 2
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`
const summaryOf = ({ scenes, deleted, models }: Record<'scenes' | 'deleted' | 'models', number>) =>
  `${counted(scenes, 'scene')}${deleted > 0 ? `, ${counted(deleted, 'deleted scene')}` : ''} and ${counted(models, 'model')}`
