import { exec } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { promisify } from 'node:util'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** Runs a command as from a user's own shell: without the settings of the npm or git that may have started us. */
export function shell(command: string, cwd: string) {
  const isOurs = (name: string) =>
    /^(npm_(command|lifecycle_.*|package_.*|config_local_prefix)|GIT_.*|NODE_PATH|FORCE_COLOR)$/i.test(name)
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOurs(name)))
  return promisify(exec)(command, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`)
  })
}

/** Each makes something for `npm install` in an empty folder, and gives its address. */
export const SOURCES = {
  async 'a tarball'(folder: string) {
    const { stdout } = await shell(`npm pack --silent --pack-destination "${folder}"`, ROOT)
    return join(folder, stdout.trim())
  },

  /** The work tree as it is now, which need not be committed, or a repository at all. */
  async 'a git URL'(folder: string) {
    // Only to save copying them: `git add` goes by .gitignore.
    const isLeftOut = (path: string) =>
      basename(path) === 'node_modules' || ['.git', 'data', 'dist', 'test-results'].includes(relative(ROOT, path))
    cpSync(ROOT, folder, { recursive: true, filter: (path) => !isLeftOut(path) })
    const git = 'git -c user.name=Test -c user.email=test@example.com -c commit.gpgSign=false'
    await shell(`git init --quiet && git add --all && ${git} commit --quiet --no-verify --message Snapshot`, folder)
    return `git+${pathToFileURL(folder)}`
  },
}

/** Makes a project that depends on Manyhands and on a Yjs of its own, and holds the programs in consumer/. */
export async function installProject(source: string, project: string) {
  const yjs = JSON.parse(readFileSync(new URL('../node_modules/yjs/package.json', import.meta.url), 'utf8'))
  mkdirSync(project)
  cpSync(fileURLToPath(new URL('consumer', import.meta.url)), project, { recursive: true })
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }))
  await shell(`npm install --prefer-offline --no-audit --no-fund "${source}" yjs@${yjs.version}`, project)
}
