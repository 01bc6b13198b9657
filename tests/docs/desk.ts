import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cp, mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { add, connect } from '@manyhands/sdk'
import { HttpClient } from '@manyhands/sdk/internal'
import { zipSync } from 'fflate'
import { ask } from '../fixtures/observe.ts'
import { crateGlb } from '../support/glb.ts'
import type { ServerProcess } from '../support/server-process.ts'
import type { Example } from './examples.ts'

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

/** The files that the docs name. */
function modelFiles() {
  const modelOf = (...names: string[]) =>
    crateGlb({ scenes: [{ nodes: [...names.keys()] }], nodes: names.map((name) => ({ name, mesh: 0 })) })
  const glb = crateGlb()
  const jsonEnd = 20 + glb.readUInt32LE(12)
  const [json, binary] = [JSON.parse(String(glb.subarray(20, jsonEnd))), glb.subarray(jsonEnd + 8)]
  const gltfWith = (uri: string, rest = {}) =>
    JSON.stringify({ ...json, buffers: [{ uri, byteLength: binary.length }], ...rest })
  return {
    'Castle.glb': modelOf('Keep'),
    'Castle.zip': zipSync({ 'Castle.glb': modelOf('Keep') }),
    'Tree.glb': modelOf('Trunk', 'Branch'),
    'Tree v2.glb': modelOf('Trunk'),
    'props/Barrel.glb': modelOf('Staves'),
    'Knight.gltf': gltfWith('Knight.bin'),
    'Knight.bin': binary,
    'Boat.gltf': gltfWith('Boat.bin', { images: [{ uri: 'textures/hull.png' }] }),
    'Boat.bin': binary,
    'textures/hull.png': Buffer.from(PIXEL, 'base64'),
  }
}

/** A reader's folder, with the build installed and some models in it, and a scene of their own with some furniture. */
export async function openDesk(server: ServerProcess) {
  const { url, adminToken } = server
  const folder = await mkdtemp(join(tmpdir(), 'manyhands-desk-'))
  for (const [path, content] of Object.entries(modelFiles())) {
    await mkdir(dirname(join(folder, path)), { recursive: true })
    await writeFile(join(folder, path), content)
  }
  await writeFile(join(folder, 'package.json'), '{ "type": "module" }')
  await cp('examples/scatter-props', join(folder, 'examples/scatter-props'), { recursive: true })
  await cp('tests/docs/given.js', join(folder, 'given.js'))
  await mkdir(join(folder, 'node_modules'))
  await symlink(resolve('.'), join(folder, 'node_modules/manyhands'))
  for (const name of ['ws', 'y-websocket', 'yjs']) {
    await symlink(resolve('tests/node_modules', name), join(folder, 'node_modules', name))
  }

  const { id: scene } = await new HttpClient(url, adminToken).createScene('Desk')
  const room = await connect({ server: url, scene, token: adminToken })
  room.run(['Table', 'Chair', 'Chair 2'].map((name, x) => add({ name, content: { kind: 'box' }, position: [x, 3, 0] })))
  await room.saved()
  room.close()

  const env = {
    PATH: process.env.PATH,
    ...{ SERVER: url, SCENE: scene, TOKEN: adminToken },
    ...{ MANYHANDS_SERVER: url, MANYHANDS_TOKEN: adminToken, MANYHANDS_DATA: server.dataFolder },
  }
  const running = new AbortController()

  const desk = {
    folder,
    /** All that the example has printed. */
    output: '',

    /** Resolves with the exit code. The docs' placeholders are filled in: the address, `SCENE`, `…` and `[optional]`. */
    async run({ language, code }: Example) {
      const text = code.replaceAll('127.0.0.1:4747', new URL(url).host)
      const command = text
        .replace(/(?<![$\w])SCENE\b/g, scene)
        .replace('TOKEN=…', `TOKEN=${adminToken}`)
        .replace(/ \[([\w.]+)\]$/gm, ' $1')
      if (language !== 'sh') await writeFile(join(folder, `example.${language}`), `${text}\nawait afterExample()`)
      const [program, ...args] =
        language === 'sh'
          ? ['bash', '-c', `source "${resolve('tests/docs/given.sh')}"\n${command}`]
          : [process.execPath, '--import', import.meta.resolve('tsx'), '--import', './given.js', `example.${language}`]
      const child = spawn(program, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'pipe'] })
      running.signal.addEventListener('abort', () => child.kill())
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (desk.output += text))
      return (await once(child, 'close'))[0]
    },

    /** Of the reader's scene, or with `newest` of the one that was made last. */
    async entities({ newest = false } = {}) {
      const { scenes } = await ask(url, adminToken, '/scenes')
      const id = newest ? scenes.sort((a, b) => b.createdAt.localeCompare(a.createdAt))[0].id : scene
      return (await ask(url, adminToken, `/scenes/${id}`)).entities
    },

    async close() {
      running.abort()
      await rm(folder, { recursive: true, force: true, maxRetries: 5 })
    },
  }
  return desk
}
