import { networkInterfaces } from 'node:os'
import type { RunningServer } from '../server.ts'

const isLoopback = (address: string) => address === '::1' || address.startsWith('127.')
const isWildcard = (address: string) => address === '::' || address === '0.0.0.0'

/** What `serve` prints. Output that is not a terminal may end in a log, so the admin token goes there only when new. */
export function banner(
  { address: { address, port }, firstScene, adminToken, dataPath }: RunningServer,
  toTerminal: boolean,
) {
  const origin = (host: string) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`
  const showToken = toTerminal || adminToken.isNew
  const path = showToken ? `/s/${firstScene}#token=${encodeURIComponent(adminToken.value)}` : ''

  const lines = ['Manyhands is running.', '', `  ${origin(isWildcard(address) ? '127.0.0.1' : address)}${path}`]
  if (isWildcard(address)) lines.push(...networkAddresses().map((host) => `  ${origin(host)}${path}`))
  lines.push('')
  if (showToken) lines.push('This link signs in as admin: keep it to yourself, and invite others with Share.')
  if (isLoopback(address)) lines.push('Only this computer can connect. To let your team in, start with --host 0.0.0.0.')
  if (isWildcard(address)) lines.push('Share from a network address, so that the links work for your team.')
  lines.push(`Scenes are kept in ${dataPath}`)
  return lines.join('\n')
}

const networkAddresses = () =>
  Object.values(networkInterfaces()).flatMap((addresses = []) =>
    addresses.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
  )
