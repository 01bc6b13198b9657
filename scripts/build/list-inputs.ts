import { resolve } from 'node:path'
import type { Plugin } from 'rolldown'

/** Adds to `inputs` the path of each file that ends up in the output. */
export const listInputs = (inputs: Set<string>, root: string): Plugin => ({
  name: 'list-inputs',
  generateBundle(_options, outputs) {
    for (const output of Object.values(outputs)) {
      // Assets count too: a font has a licence.
      const files = output.type === 'chunk' ? output.moduleIds : output.originalFileNames
      for (const file of files) if (!file.startsWith('\0')) inputs.add(resolve(root, file))
    }
  },
})
