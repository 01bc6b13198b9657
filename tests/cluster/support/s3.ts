import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { randomId } from '@manyhands/protocol'
import { AwsClient } from 'aws4fetch'
import { eventually, findProgram, freePorts } from '../../support/services.ts'

const [accessKey, secretKey] = ['test-access-key', 'test-secret-key']
export const S3_KEYS = { AWS_ACCESS_KEY_ID: accessKey, AWS_SECRET_ACCESS_KEY: secretKey, AWS_SESSION_TOKEN: '' }

/** An empty place for models. */
export const newPrefix = (endpoint) => `s3://models/${randomId()}?endpoint=${endpoint}`

/** SeaweedFS, on loopback alone, with one bucket. */
export async function startS3() {
  const weed = findProgram('weed')
  const folder = await mkdtemp(join(tmpdir(), 'manyhands-s3-'))
  const identities = [
    { name: 'test', credentials: [{ accessKey, secretKey }], actions: ['Admin', 'Read', 'Write', 'List'] },
  ]
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }))

  const ports = await freePorts(8)
  const portFlags = ['s3', 'master', 'volume', 'filer'].flatMap((part, index) => [
    `-${part}.port=${ports[index]}`,
    `-${part}.port.grpc=${ports[index + 4]}`,
  ])
  const flags = ['-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false', '-s3', '-s3.port.iceberg=0']
  const files = [`-dir=${folder}`, '-s3.config=s3.json', '-s3.localSocket=s3.sock', '-filer.localSocket=filer.sock']
  const sizes = ['-master.volumeSizeLimitMB=64', '-volume.max=32', '-volume.minFreeSpace=100MiB']
  const child = spawn(weed, ['server', ...flags, ...portFlags, ...files, ...sizes], { cwd: folder, stdio: 'ignore' })
  const exited = once(child, 'exit')
  const stop = async () => {
    child.kill('SIGKILL')
    await exited
    await rm(folder, { recursive: true, force: true })
  }

  const endpoint = `http://127.0.0.1:${ports[0]}`
  const client = new AwsClient({ accessKeyId: accessKey, secretAccessKey: secretKey, service: 's3', retries: 0 })
  try {
    for (const [path, body] of [['models'], ['models/ready', 'ready']]) {
      await eventually(async () => {
        const response = await client.fetch(`${endpoint}/${path}`, { method: 'PUT', body })
        if (!response.ok) throw new Error(`SeaweedFS answered ${response.status}: ${await response.text()}`)
      })
    }
  } catch (error) {
    await stop()
    throw error
  }
  return { endpoint, stop }
}
