import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmod, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { eventually, findProgram } from '../../support/services.ts'

/** Real nginx on loopback, with the configuration that we ship and a certificate for studio.test. */
export async function startNginx(port: number, ...nodes: string[]) {
  const folder = await mkdtemp(join(tmpdir(), 'manyhands-nginx-'))
  // Its workers run as another user.
  await chmod(folder, 0o755)
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', 'key.pem']
  const certificate = ['req', '-x509', '-subj', '/CN=studio.test', '-out', 'certificate.pem']
  execFileSync('openssl', [...certificate, ...key], { cwd: folder, stdio: 'pipe' })

  const site = (await readFile(new URL('../../../deploy/nginx.conf', import.meta.url), 'utf8'))
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(/server 127.0.0.1:4747(.*)/, (_, rest) =>
      nodes.map((url) => `server ${new URL(url).host}${rest}`).join('\n'),
    )
    .replace(/\/etc\/ssl\/manyhands|\/var\/log\/nginx/g, folder)
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`)
  const whole = `daemon off; pid nginx.pid; events {} http { access_log off; ${paths.join(' ')}\n${site} }`
  await writeFile(join(folder, 'nginx.conf'), whole)

  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']
  const nginx = spawn(findProgram('nginx', ['/usr/sbin']), args, { stdio: ['ignore', 'ignore', 'inherit'] })
  const exited = once(nginx, 'exit')
  await eventually(() => once(connect(port, '127.0.0.1').end(), 'connect'))

  return async () => {
    nginx.kill('SIGTERM')
    await exited
    await rm(folder, { recursive: true, force: true })
  }
}
