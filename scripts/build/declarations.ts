import { execFile } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor'
import { ROOT } from '../bootstrap/root.js'
import { toolScript } from '../tools.ts'
import { LIBRARIES } from './libraries.ts'

const declarationOf = (folder: string, source: string) => join(folder, source.replace(/\.ts$/, '.d.ts'))

/** Sends each import of a workspace package to its declarations, where it would otherwise find the sources. */
function workspacePaths(emitted: string) {
  const entries = readdirSync(join(emitted, 'packages')).flatMap((folder) => {
    const manifest = readFileSync(join(ROOT, 'packages', folder, 'package.json'), 'utf8')
    const { name, exports }: { name: string; exports: Record<string, string> } = JSON.parse(manifest)
    return Object.entries(exports).map(([subpath, source]): [string, string[]] => [
      name + subpath.slice(1),
      [declarationOf(join(emitted, 'packages', folder), source)],
    ])
  })
  return Object.fromEntries(entries)
}

/** Writes one .d.ts for each library, with only the types that its exports reach. `scratch` is an empty folder. */
export async function buildDeclarations(outdir: string, scratch: string) {
  const project = join(ROOT, 'scripts/build/tsconfig.declarations.json')
  await promisify(execFile)(process.execPath, [toolScript('tsc'), '--project', project, '--outDir', scratch]).catch(
    ({ stdout, stderr }) => Promise.reject(new Error(`tsc could not write the declarations:\n${stdout}${stderr}`)),
  )

  const entries = Object.entries(LIBRARIES).map(([name, source]) => ({
    entry: declarationOf(scratch, source),
    output: join(outdir, `${name}.d.ts`),
  }))
  const overrideTsconfig = {
    files: entries.map(({ entry }) => entry),
    compilerOptions: { module: 'preserve', lib: ['es2023'], types: [], paths: workspacePaths(scratch) },
  }
  // API Extractor takes the files under a package.json to be that package's own.
  const packageJsonFullPath = join(scratch, 'package.json')
  writeFileSync(packageJsonFullPath, JSON.stringify({ name: 'manyhands' }))

  let compilerState: CompilerState | undefined
  for (const { entry, output } of entries) {
    const config = ExtractorConfig.prepare({
      packageJsonFullPath,
      configObjectFullPath: undefined,
      configObject: {
        projectFolder: scratch,
        mainEntryPointFilePath: entry,
        compiler: { overrideTsconfig },
        dtsRollup: { enabled: true, untrimmedFilePath: output },
        newlineKind: 'lf',
      },
    })
    compilerState ??= CompilerState.create(config)
    const { succeeded } = Extractor.invoke(config, {
      compilerState,
      messageCallback(message) {
        message.handled = message.logLevel !== ExtractorLogLevel.Error
      },
    })
    if (!succeeded) throw new Error(`API Extractor could not write ${output}.`)

    const [leak] = /^import .*|\bimport\(.*?\)/m.exec(readFileSync(output, 'utf8')) ?? []
    if (leak) throw new Error(`A public type needs a package that users do not have: ${leak}`)
  }
}
