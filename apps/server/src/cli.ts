#!/usr/bin/env node
import { ManyhandsError } from '@manyhands/protocol'
import { Command } from 'commander'
import manifest from '../../../package.json' with { type: 'json' }
import { StartupError } from './base/startup-error.ts'
import { addBackupCommands } from './cli/backup.ts'
import { addCheckCommand } from './cli/check.ts'
import { addExportCommand } from './cli/export.ts'
import { unknownVariables } from './cli/flag.ts'
import { addImportCommand } from './cli/import.ts'
import { addMergeCommand } from './cli/merge.ts'
import { printable } from './cli/remote.ts'
import { addSceneCommands } from './cli/scenes.ts'
import { addServeCommand } from './cli/serve.ts'
import { addTokenCommand } from './cli/token.ts'
import { addTypesCommand } from './cli/types.ts'

/** An error may quote what was typed, and an address that was typed may hold a password. */
const oneLine = (message: string) =>
  printable(message.trim())
    .replace(/(:\/\/|[\s'=])(?!user:password@)[^\s':/]*:(?!\/\/| ).*@/, '$1…@')
    .replace(/(password=)[^&'\s]*/gi, '$1…')

const program = new Command('manyhands').description(manifest.description).version(manifest.version)
program.configureOutput({ outputError: (message, write) => write(`${oneLine(message)}\n`) })
addServeCommand(program)
addImportCommand(program)
addExportCommand(program)
addCheckCommand(program)
addMergeCommand(program)
addTypesCommand(program)
addSceneCommands(program)
addBackupCommands(program)
addTokenCommand(program)

const unknown = unknownVariables(program)
if (unknown.length > 0)
  console.error(oneLine(`Warning: ignoring ${unknown.join(', ')}: there is no such setting. Check the spelling.`))

try {
  await program.parseAsync()
} catch (error) {
  console.error(error instanceof StartupError || error instanceof ManyhandsError ? oneLine(error.message) : error)
  process.exitCode = 1
}
