import { build, type InputOptions } from 'rolldown'
import manifest from '../../package.json' with { type: 'json' }
import { ROOT } from '../bootstrap/root.js'
import { listInputs } from './list-inputs.ts'

/** Writes an entry and its imports as one ES module, and gives the path of each file that went into it. */
export async function bundle(input: string, file: string, options: InputOptions): Promise<string[]> {
  const inputs = new Set<string>()
  await build({
    ...options,
    input,
    cwd: ROOT,
    // What npm installs along with the package: libsql is native, and a browser must never be asked to load ws.
    external: Object.keys(manifest.dependencies),
    plugins: [options.plugins, listInputs(inputs, ROOT)],
    checks: { pluginTimings: false },
    // By default an import that cannot be found is left in the output, to fail on a user's machine.
    onLog: (level, log, report) => report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
    // The licences have a file of their own, and the documentation is in the .d.ts files.
    output: { file, codeSplitting: false, comments: { legal: false, jsdoc: false } },
  })
  return [...inputs]
}
