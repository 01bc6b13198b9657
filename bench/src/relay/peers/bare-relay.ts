// About the least that a server could do: no rooms, locks or checks. Each tick, everyone gets each sender's latest frame.
import { listen } from './listen.ts'

const server = listen()
const latest = new Map<unknown, Buffer>()

server.on('connection', (socket) => socket.on('message', (frame: Buffer) => latest.set(socket, frame)))

setInterval(() => {
  if (latest.size === 0) return
  const batch = Buffer.concat([...latest.values()])
  latest.clear()
  for (const socket of server.clients) socket.send(batch)
}, 16)
