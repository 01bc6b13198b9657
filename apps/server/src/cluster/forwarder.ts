import { request as httpRequest, type IncomingHttpHeaders, type IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import { pipeline } from 'node:stream'
import { ManyhandsError } from '@manyhands/protocol'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Log } from '../rooms/settings.ts'
import type { Node } from '../storage/node-table.ts'
import { CONNECT_MS } from './timing.ts'

/** Holds the id of the node that a request is for, which only those who can read the database know, and the client's address. */
export const FORWARDED_HEADER = 'manyhands-forwarded'
/** The answer of a node that does not own the room. It has done nothing with the request. */
export const MISDIRECTED = 421

const HOP_HEADERS = ['connection', 'keep-alive', 'transfer-encoding', 'expect']
/** An owner sends something every second, so a socket this still has a client that does not read. */
const STILL_SOCKET_MS = 60_000
/** Every waiting request tries again ten times a second. */
const WARN_EVERY_MS = 10_000

type Passage = { node: string; cut(): void }
type Answer = { response: IncomingMessage; upgraded?: { socket: Socket; head: Buffer } }

/** Passes requests and sockets to the nodes that own their rooms. A socket's bytes go through unread. */
export class Forwarder {
  readonly #open = new Set<Passage>()
  readonly #warnedAtMs = new Map<string, number>()
  readonly #log: Log

  constructor(log: Log) {
    this.#log = log
  }

  get size() {
    return this.#open.size
  }

  /** False when the owner did not take the request, and it is safe to send it elsewhere. */
  async forward(request: FastifyRequest, reply: FastifyReply, owner: Pick<Node, 'id' | 'url'>): Promise<boolean> {
    const body = bodyOf(request)
    const upstream = httpRequest(owner.url, {
      method: request.method,
      path: request.url,
      headers: headersFor(request, owner.id, body),
      // A kept connection may have died unseen, and then nobody could tell whether the request had arrived.
      agent: false,
    })
    const passage: Passage = { node: owner.id, cut: () => void upstream.destroy() }
    const end = () => this.#open.delete(passage) && passage.cut()
    this.#open.add(passage)
    reply.raw.once('close', end)

    let mayHaveArrived = false
    const connecting = setTimeout(() => upstream.destroy(new Error(`no connection in ${CONNECT_MS} ms`)), CONNECT_MS)
    upstream.once('socket', (socket) =>
      socket.once('connect', () => {
        mayHaveArrived = true
        clearTimeout(connecting)
      }),
    )
    const answer = await new Promise<Answer | undefined>((resolve) => {
      upstream.on('error', (error) => {
        clearTimeout(connecting)
        // Otherwise it is the client that has gone.
        if (this.#open.has(passage)) this.#warn(owner.url, error.message || String(error))
        resolve(undefined)
      })
      upstream.once('response', (response) => resolve({ response }))
      upstream.once('upgrade', (response, socket, head) => resolve({ response, upgraded: { socket, head } }))
      upstream.end(body)
    })

    if (!answer || answer.response.statusCode === MISDIRECTED) {
      reply.raw.off('close', end)
      end()
      if (answer || !mayHaveArrived || request.method !== 'POST') return false
      throw new ManyhandsError('unavailable', 'The scene’s node went away. This may or may not have been done.')
    }

    reply.hijack()
    const { response, upgraded } = answer
    if (upgraded) {
      passage.cut = splice(request.raw.socket, response, upgraded)
      if (!this.#open.has(passage)) passage.cut()
    } else {
      pipeline(response, reply.raw.writeHead(response.statusCode ?? 502, endToEnd(response.headers)), () => {})
    }
    return true
  }

  /** A stopped node closes nothing itself. `liveNodes` is asked once it is known which passages it will judge. */
  async cutAllBut(liveNodes: () => Promise<{ id: string }[]>) {
    const passages = [...this.#open]
    if (passages.length === 0) return
    const live = new Set((await liveNodes()).map(({ id }) => id))
    for (const passage of passages) if (!live.has(passage.node)) passage.cut()
  }

  #warn(url: string, reason: string) {
    const nowMs = performance.now()
    for (const [known, atMs] of this.#warnedAtMs) if (nowMs - atMs > WARN_EVERY_MS) this.#warnedAtMs.delete(known)
    if (this.#warnedAtMs.has(url)) return
    this.#warnedAtMs.set(url, nowMs)
    this.#log.warn({ url, reason }, 'Cannot forward to the node that owns a scene')
  }
}

function splice(client: Socket, { rawHeaders }: IncomingMessage, { socket, head }: NonNullable<Answer['upgraded']>) {
  const lines = rawHeaders.map((text, at) => (at % 2 === 0 ? `${text}: ` : `${text}\r\n`)).join('')
  client.write(Buffer.concat([Buffer.from(`HTTP/1.1 101 Switching Protocols\r\n${lines}\r\n`, 'latin1'), head]))
  const cut = () => {
    for (const side of [client, socket]) side.destroy()
  }
  for (const side of [client, socket]) side.setNoDelay().on('error', cut)
  client.setTimeout(STILL_SOCKET_MS, cut).pipe(socket).pipe(client)
  // What the owner said last, such as why it closed, must still reach the client.
  socket.once('end', () => client.destroySoon())
  return cut
}

/** Uploads, whose bodies are left unread, are never forwarded. */
const bodyOf = ({ body }: FastifyRequest) =>
  body === undefined || Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body))

const headersFor = ({ headers, host, ip, ws }: FastifyRequest, owner: string, body: Buffer | undefined) => ({
  ...(ws ? headers : { ...endToEnd(headers), 'content-length': body?.length ?? 0 }),
  host,
  [FORWARDED_HEADER]: `${owner} ${ip}`,
})

const endToEnd = (headers: IncomingHttpHeaders) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADERS.includes(name)))
