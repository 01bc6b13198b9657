import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i

interface Manifest {
  name: string
  version: string
  license?: string
  author?: string | { name: string }
}

function noticeOf(folder: string) {
  const { name, version, license, author }: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim())
  if (texts.length === 0) {
    if (!license) throw new Error(`${name} ${version} is bundled, but names no licence.`)
    const by = typeof author === 'object' ? author.name : author
    texts.push(`By ${by ?? 'its authors'}, under the ${license} licence. The package has no licence file.`)
  }
  return [`${name} ${version}${license ? ` (${license})` : ''}`, ...texts].join('\n\n')
}

/** Writes the licence of every package that one of these files belongs to. */
export function writeNotices(outdir: string, bundledFiles: string[]) {
  const folders = new Set(bundledFiles.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []))
  const notices = [...new Set([...folders].map(noticeOf))].sort()
  const sections = ['The files in this folder include the following packages.', ...notices]
  writeFileSync(join(outdir, 'THIRD-PARTY-NOTICES.txt'), `${sections.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`)
}
