// Keeps the folders free of import circles, and each layer free of those above it. Imports of types count.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** Each may import only from those before it. */
const LAYERS = {
  'apps/client': ['ui', 'render', 'kernel', 'features', 'shell', 'main.ts'],
  'apps/server': ['base', 'storage', 'access', 'rooms', 'cluster', 'http', 'features', 'server.ts', 'cli', 'cli.ts'],
}

const PROJECTS = ['apps', 'packages']
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`))
  .filter((project) => existsSync(join(ROOT, project, 'src')))

/** Every relative import in a project, with both paths from its `src`. */
function importsOf(project) {
  const sources = join(ROOT, project, 'src')
  const files = readdirSync(sources, { recursive: true }).filter((file) => /\.tsx?$/.test(file))
  return files.flatMap((file) => {
    const from = file.replaceAll('\\', '/')
    const paths = readFileSync(join(sources, file), 'utf8').matchAll(/(?:from |import |import\()'(\.[^']+)'/g)
    return [...paths]
      .map(([, path]) => ({ from, to: posix.join(posix.dirname(from), path) }))
      .filter(({ to }) => !to.startsWith('..'))
  })
}

/** An import joins the two neighbours at which its paths part. A folder's name ends in a slash. */
function neighbours({ from, to }) {
  const [a, b] = [from, to].map((path) => path.split(/(?<=\/)/))
  const depth = a.findIndex((part, index) => part !== b[index]) + 1
  return [a, b].map((parts) => parts.slice(0, depth).join(''))
}

/** For each folder that is in a circle, the imports that make up its shortest one. */
function findCircles(imports) {
  const edges = new Map()
  for (const each of imports) {
    const [from, to] = neighbours(each)
    edges.set(from, (edges.get(from) ?? new Map()).set(to, `${each.from} imports ${each.to}`))
  }
  const circleThrough = (folder) => {
    const routes = new Map([[folder, []]])
    for (const [reached, route] of routes) {
      for (const [next, step] of edges.get(reached) ?? []) {
        if (next === folder) return [[...route, step].sort().join('; ')]
        if (!routes.has(next)) routes.set(next, [...route, step])
      }
    }
    return []
  }
  return [...new Set([...edges.keys()].filter((name) => name.endsWith('/')).flatMap(circleThrough))]
}

function findUpward(imports, layers) {
  const layerOf = (path) => layers.indexOf(path.split('/')[0])
  return imports
    .filter(({ from, to }) => layerOf(to) === -1 || layerOf(to) > layerOf(from))
    .map(({ from, to }) => `${from} imports ${to}`)
}

test.each(PROJECTS)('no folder of %s is in a circle of imports', (project) => {
  expect(findCircles(importsOf(project))).toEqual([])
})

test.each(Object.entries(LAYERS))('the layers of %s import only from those below', (project, layers) => {
  expect(findUpward(importsOf(project), layers)).toEqual([])
})

test('a circle is found at any depth, and through a file beside the folder', () => {
  const imports = [
    { from: 'features/a/one.ts', to: 'features/b/deep/two.ts' },
    { from: 'features/b/three.ts', to: 'features/list.ts' },
  ]
  expect(findCircles(imports)).toEqual([])
  expect(findCircles([...imports, { from: 'features/list.ts', to: 'features/a/four.ts' }])).toHaveLength(1)
})

test('the client’s render layer has no React', () => {
  const folder = join(ROOT, 'apps/client/src/render')
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.tsx?$/.test(file))
  expect(files.filter((file) => /from 'react|\.tsx'/.test(readFileSync(join(folder, file), 'utf8')))).toEqual([])
})
