import { once } from 'node:events'
import { connect, createServer } from 'node:net'

/** The plainest there is: round robin, with no health checks. It passes over a node only if that refuses it. */
export async function startBalancer(ports) {
  let turn = 0
  const sockets = new Set()
  const track = (socket) => sockets.add(socket.setNoDelay().on('close', () => sockets.delete(socket)))

  function pass(client, triesLeft) {
    const node = connect(ports[turn++ % ports.length], '127.0.0.1')
    track(node)
    const refused = () => (triesLeft > 1 ? pass(client, triesLeft - 1) : client.destroy())
    node.once('error', refused).once('connect', () => {
      node.off('error', refused).on('error', () => client.destroy())
      client
        .on('close', () => node.destroy())
        .pipe(node)
        .pipe(client)
    })
  }

  const server = createServer((client) => {
    track(client.on('error', () => {}))
    pass(client, ports.length)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}
