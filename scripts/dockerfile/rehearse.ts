import { execSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join, relative, resolve } from 'node:path'
import { ROOT } from '../bootstrap/root.js'

/** What a container of the last stage would run. */
export interface Image {
  cwd: string
  env: NodeJS.ProcessEnv
  ENTRYPOINT: string[]
  CMD: string[]
  HEALTHCHECK: string[]
}

const linesOf = (file: string) =>
  readFileSync(join(ROOT, file), 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'))

const ignored = linesOf('.dockerignore').map((line) => {
  const pattern = line.replaceAll('.', '\\.').replace(/\*\*\/|\*/g, (stars) => (stars === '*' ? '[^/]*' : '(.*/)?'))
  return new RegExp(`^${pattern}$`)
})

/** Carries out the Dockerfile's steps with this machine's Node and user, and with `root` in the place of `/`. */
export function rehearse(root: string): Image {
  const blank = (): Image => {
    // As in a container, nothing is left of the npm that started this, nor of a developer's own settings.
    const isOurs = (name: string) =>
      /^(npm_(command|lifecycle_.*|package_.*|config_local_prefix)|MANYHANDS_.*)$/i.test(name)
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOurs(name)))
    return { cwd: root, env, ENTRYPOINT: [], CMD: [], HEALTHCHECK: [] }
  }
  let image = blank()

  for (const line of linesOf('Dockerfile')) {
    console.log(line)
    const [instruction = '', ...words] = line
      .replace(/(?<=[ =])\/(?=(src|app|data)\b)/g, `${root}/`)
      .replace('node:node', `${process.getuid?.()}:${process.getgid?.()}`)
      .split(' ')
    const rest = words.join(' ')
    switch (instruction) {
      case 'FROM':
        image = blank()
        break
      case 'WORKDIR':
        image.cwd = rest
        mkdirSync(rest, { recursive: true })
        break
      case 'COPY':
        copy(words, image.cwd)
        break
      case 'RUN':
        execSync(rest, { cwd: image.cwd, env: image.env, stdio: 'inherit' })
        break
      case 'ENV':
        for (const [name = '', value = ''] of words.map((word) => word.split('='))) {
          image.env[name] = value.replace(/\$(\w+)/g, (_, used) => image.env[used] ?? '')
        }
        break
      case 'ENTRYPOINT':
      case 'CMD':
      case 'HEALTHCHECK':
        image[instruction] = JSON.parse(rest.slice(rest.indexOf('[')))
        break
      case 'USER':
      case 'VOLUME':
      case 'EXPOSE':
        break
      default:
        throw new Error(`This script does not know the instruction ${instruction}.`)
    }
  }
  return image
}

function copy(words: string[], cwd: string) {
  const [from = '', to = ''] = words.slice(-2)
  const source = resolve(ROOT, from)
  const filter = (path: string) => !ignored.some((pattern) => pattern.test(relative(ROOT, path)))
  if (statSync(source).isDirectory()) cpSync(source, resolve(cwd, to), { recursive: true, filter })
  else cpSync(source, resolve(cwd, to, basename(source)))
}
