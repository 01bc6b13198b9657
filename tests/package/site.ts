import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'

/** Someone else's website: an empty page, and a copy of the SDK at /sdk.js. */
export async function serveSite(sdkFile: string) {
  const server = createServer((request, response) => {
    if (request.url === '/sdk.js') response.setHeader('content-type', 'text/javascript').end(readFileSync(sdkFile))
    else response.setHeader('content-type', 'text/html').end('<!doctype html><title>Site</title>')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  }
}
