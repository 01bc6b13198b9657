import { Server } from '@hocuspocus/server'

const server = new Server({ address: '127.0.0.1', port: 0, quiet: true, flushDelay: Number(process.argv[2]) })
await server.listen()
console.log(`http://127.0.0.1:${server.address.port}`)
