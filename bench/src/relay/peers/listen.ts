import type { AddressInfo } from 'node:net'
import { WebSocketServer } from 'ws'

export function listen() {
  const server: WebSocketServer = new WebSocketServer({ host: '127.0.0.1', port: 0, perMessageDeflate: false }, () =>
    console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
  )
  return server
}
