#!/usr/bin/env node
import { ManyhandsError } from '@manyhands/protocol'
import { Command } from 'commander'
import manifest from '../../../package.json' with { type: 'json' }
import { addExportCommand } from './cli/export.ts'
import { addImportCommand } from './cli/import.ts'
import { printable } from './cli/remote.ts'
import { addServeCommand } from './cli/serve.ts'
import { StartupError } from './startup-error.ts'

const program = new Command('manyhands').description(manifest.description).version(manifest.version)
addServeCommand(program)
addImportCommand(program)
addExportCommand(program)

try {
  await program.parseAsync()
} catch (error) {
  console.error(error instanceof StartupError || error instanceof ManyhandsError ? printable(error.message) : error)
  process.exitCode = 1
}
