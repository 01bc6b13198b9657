import type { Command } from 'commander'
import type { Manifest } from '../features/backup/format.ts'
import type { Location } from '../storage/storage.ts'
import { flag } from './flag.ts'
import { notBlank, withLocationFlags } from './location-flags.ts'
import { printNotes } from './remote.ts'

export function addBackupCommands(program: Command) {
  withLocationFlags(program.command('backup'))
    .description('write everything to one file, while the server runs or not')
    .addOption(flag('--out <file>', 'the .zip to write').makeOptionMandatory().argParser(notBlank))
    .action(backUp)

  withLocationFlags(program.command('restore'))
    .description('put a backup in place, while no server runs')
    .argument('<file>', 'what "manyhands backup" wrote')
    // It has no variable, which could be left set.
    .option('--overwrite', 'replace the scenes that are there, for good')
    .action(restore)
}

async function backUp({ out, ...location }: Location & { out: string }) {
  const { backUpTo } = await import('../features/backup/backup-files.ts')
  const { contents, lost, damaged, path } = await backUpTo(out, location)
  console.log(`Backed up ${summaryOf(contents)} to ${path}`)
  fallShort([
    ...lost.map((hash) => `The model ${hash} is missing or damaged, and was left out.`),
    ...damaged.map((scene) => `The scene ${scene} is damaged, and was backed up as it is.`),
    ...(path === out ? [] : [`${out} was left as it was, since it may hold what this backup lacks.`]),
  ])
}

async function restore(file: string, { overwrite, ...location }: Location & { overwrite?: true }) {
  const { restoreFrom } = await import('../features/backup/backup-files.ts')
  const onSetAside = (aside: string) => printNotes([`The database that was there is damaged, and is kept as ${aside}`])
  const { contents, damaged, lost, where } = await restoreFrom(file, location, { overwrite, onSetAside })
  console.log(`Restored ${summaryOf(contents)} into ${where}, as of ${contents.madeAt}`)
  fallShort([
    ...lost.map((hash) => `The model ${hash} is not in this backup, and is missing or damaged in the store.`),
    ...damaged.map((scene) => `The scene ${scene} was already damaged when it was backed up, and will not open.`),
  ])
}

/** All else was done, but a scheduled job should not pass for a success. */
function fallShort(notes: string[]) {
  printNotes(notes)
  if (notes.length > 0) process.exitCode = 2
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`
const summaryOf = ({ rows, assets }: Manifest) =>
  `${counted(rows.scenes ?? 0, 'scene')} and ${counted(assets.length, 'model')}`
