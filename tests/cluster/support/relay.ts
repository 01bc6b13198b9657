import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { onTestFinished } from 'vitest'

/** The network between us and a service on loopback, which can be made to misbehave. */
export async function startRelay(firstPort) {
  const pairs = new Set()
  const relay = {
    port: 0,
    /** Where new connections go. */
    target: firstPort,
    /** While it is true, new connections are accepted and hear nothing. */
    isDeaf: false,
    /** A connection falls silent once it has passed on a request that holds these words. */
    silenceAfter: undefined,

    /** The open connections pass nothing more, and neither end is told. */
    silence() {
      for (const pair of pairs) pair.isSilent = true
    },
  }

  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect({ port: relay.target, host: '127.0.0.1', allowHalfOpen: true })
    const pair = { sockets: [near, far], isSilent: relay.isDeaf }
    pairs.add(pair)
    for (const [from, to] of [pair.sockets, pair.sockets.toReversed()]) {
      from.setNoDelay().on('error', () => pair.isSilent || to.destroy())
      from.on('end', () => pair.isSilent || to.end())
      from.on('data', (bytes) => {
        if (pair.isSilent) return
        to.write(bytes)
        if (!relay.silenceAfter || !bytes.includes(relay.silenceAfter)) return
        relay.silenceAfter = undefined
        relay.silence()
      })
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  relay.port = server.address().port
  onTestFinished(() => {
    server.close()
    for (const { sockets } of pairs) for (const socket of sockets) socket.destroy()
  })
  return relay
}
