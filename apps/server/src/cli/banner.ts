import { isLoopback, isWildcard, networkAddresses, originOf } from '../base/addresses.ts'
import type { RunningServer } from '../server.ts'

/** What `serve` prints. Output that is not a terminal may end in a log, so the admin token goes there only when new. */
export function banner(server: RunningServer, toTerminal: boolean) {
  const { firstScene, adminToken, publicUrl, nodeUrl, kept } = server
  const { address, port } = server.address
  const token = (toTerminal || adminToken.isNew) && adminToken.value
  const path = token ? `/s/${firstScene}#token=${encodeURIComponent(token)}` : ''
  const hosts = isWildcard(address) ? ['127.0.0.1', ...networkAddresses()] : [address]
  const homes = publicUrl ? [publicUrl.href.slice(0, -1)] : hosts.map((host) => originOf(host, port))

  const lines = ['Manyhands is running.', '', ...homes.map((home) => `  ${home}${path}`), '']
  if (token) lines.push('This link signs in as admin: keep it to yourself, and invite others with Share.')
  if (publicUrl) lines.push(`Its proxy reaches it at ${originOf(hosts[0] ?? address, port)}`)
  else if (isLoopback(address))
    lines.push('Only this computer can connect. To let your team in, start with --host 0.0.0.0.')
  else if (isWildcard(address)) lines.push('Share from a network address, so that the links work for your team.')
  if (nodeUrl) lines.push(`Other nodes reach it at ${nodeUrl}`)
  lines.push(`Scenes are kept in ${kept.scenes}`)
  if (!kept.models.startsWith(kept.scenes)) lines.push(`Models are kept in ${kept.models}`)
  return lines.join('\n')
}
