import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const FROM_SOURCE = import.meta.url.endsWith('.ts')
export const CLIENT_FOLDER = fileURLToPath(
  new URL(FROM_SOURCE ? '../../../../../dist/client' : './client', import.meta.url),
)

interface EditorPage {
  html: string
  /** The page names its scripts by their content, so its own hash changes with any of them. */
  build: string
}

/** Every address in the editor is relative to its `<base>`, so one build works under any path. */
export function readEditorPage(publicUrl: URL | undefined): EditorPage | undefined {
  const file = join(CLIENT_FOLDER, 'index.html')
  if (FROM_SOURCE && !existsSync(file)) return undefined
  const template = readFileSync(file, 'utf8')
  const build = createHash('sha256').update(template).digest('hex').slice(0, 16)
  const head = `<base href="${publicUrl?.pathname ?? '/'}" /><meta name="manyhands-build" content="${build}" />`
  return { build, html: template.replace(/<base [^>]*>/, () => head) }
}
