import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { toolScript } from '../tools.ts'
import { findBrowser } from './find-browser.ts'

/** Not its derivatives: Ubuntu's chromium package only points at a snap. */
const isDebian = () => existsSync('/etc/os-release') && /^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'))

function run(command: string, ...args: string[]) {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  })
  if (status !== 0) console.error(error?.message ?? stdout + stderr)
}

function installBrowser() {
  const isRoot = process.getuid?.() === 0
  if (isRoot && isDebian()) {
    console.log('Installing Chromium with apt…')
    run('apt-get', 'update')
    run('apt-get', 'install', '--yes', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=300', 'chromium')
  } else {
    console.log("Installing Playwright's Chromium…")
    // Its system libraries can only be installed by root; anyone else would be asked for a password.
    run(
      process.execPath,
      toolScript('playwright'),
      'install',
      'chromium',
      '--no-shell',
      ...(isRoot ? ['--with-deps'] : []),
    )
  }
}

/** The path of Chromium or Chrome, installed now if need be. */
export function ensureBrowser(): string {
  if (!findBrowser()) installBrowser()
  const browser = findBrowser()
  if (!browser) throw new Error('Could not install a browser. Install Chrome or Chromium, or set CHROME_PATH to one.')
  return browser
}
