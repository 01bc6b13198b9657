#!/usr/bin/env node
import { Command } from 'commander'
import manifest from '../../../package.json' with { type: 'json' }
import { addServeCommand } from './cli/serve.ts'
import { StartupError } from './startup-error.ts'

const program = new Command('manyhands').description(manifest.description).version(manifest.version)
addServeCommand(program)

try {
  await program.parseAsync()
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error)
  process.exitCode = 1
}
