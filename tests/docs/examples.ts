import { readdirSync, readFileSync } from 'node:fs'

export interface Example {
  page: string
  language: string
  code: string
}

const BLOCK = /^(<!-- not run: .+ -->\n)?```(\w*)\n([\s\S]*?)^```$/gm

/** The scripts and shell commands in the README and the docs, but for those that are marked as not run. */
export function examplesInDocs(): Example[] {
  const pages = readdirSync('docs', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.md'))
  return ['README.md', ...pages.map((name) => `docs/${name}`)].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(BLOCK)]
      .filter(([, isNotRun, language]) => !isNotRun && ['sh', 'js', 'ts'].includes(language))
      .map(([, , language, code]) => ({ page, language, code })),
  )
}
