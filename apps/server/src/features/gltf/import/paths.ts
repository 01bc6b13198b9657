// Paths and URIs as people's tools really write them.
import { posix } from 'node:path'

/** With forward slashes, and no `.` or `..` that can be done without. */
export const tidy = (path: string) => posix.normalize(path.replaceAll('\\', '/'))

/** Equal for paths that Windows or macOS would take for the same. */
export const folded = (path: string) => path.normalize('NFC').toLowerCase()

/** What an operating system or version control leaves among a model's files. */
export const isLitter = (path: string) =>
  /(^|\/)(__MACOSX|node_modules|\.git|\.svn|\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)(\/|$)/i.test(path)

export const isDataUri = (uri: string) => /^data:/i.test(uri)

/** A drive letter is no scheme, and a `file:` URI is only a path from the author's disk. */
export const isWebAddress = (uri: string) => /^(?!file:)[a-z][a-z\d+.-]+:\/\/|^\/\//i.test(uri)

/** The paths that a URI in the file `from` may mean, likeliest first. Not every exporter escapes a `%`. */
export function pathsOf(uri: string, from: string): string[] {
  const spellings = new Set([unescaped(uri), uri])
  return [...spellings].map((spelling) => tidy(`${posix.dirname(from)}/${spelling}`))
}

export const unescaped = (uri: string) =>
  uri.replace(/(%[\da-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll('%', ''), 'hex').toString())

export const baseName = (path: string) => posix.basename(path)
