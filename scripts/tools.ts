import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './bootstrap/root.js'

const PACKAGES = {
  biome: '@biomejs/biome',
  knip: 'knip',
  playwright: '@playwright/test',
  tsc: 'typescript',
  tsx: 'tsx',
  vitest: 'vitest',
}

/** The script behind a tool's command. Given to Node directly, it needs no shell and no quoting on any system. */
export function toolScript(command: keyof typeof PACKAGES): string {
  const folder = join(ROOT, 'node_modules', PACKAGES[command])
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<typeof command, string>
  }
  return join(folder, typeof bin === 'string' ? bin : bin[command])
}
