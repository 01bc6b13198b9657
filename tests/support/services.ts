// For tests that start other people's servers.
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { delimiter, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'

/** On PATH, or else in one of the folders where packages put it. */
export function findProgram(name: string, folders: string[] = []) {
  const all = [...(process.env.PATH ?? '').split(delimiter), ...folders].map((folder) => join(folder, name))
  const found = all.find(existsSync)
  if (!found)
    throw new Error(`These tests need ${name}, which is not on PATH. docs/self-hosting.md says where to get it.`)
  return found
}

export async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => (server.address() as AddressInfo).port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}

/** Tries until an attempt does not throw, for where `expect.poll` is not to be had. */
export async function eventually<T>(attempt: () => Promise<T>, withinMs = 90_000): Promise<T> {
  for (const untilMs = performance.now() + withinMs; ; await pause(100)) {
    try {
      return await attempt()
    } catch (error) {
      if (performance.now() > untilMs) throw error
    }
  }
}
