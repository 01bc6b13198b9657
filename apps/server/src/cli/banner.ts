import { SIGNED_IN_PATH } from '@manyhands/protocol'
import { SIGN_IN_MINUTES } from '../access/sign-in.ts'
import { isLoopback, isWildcard, networkAddresses, originOf } from '../base/addresses.ts'
import type { RunningServer } from '../server.ts'

/**
 * What `serve` prints. It may end in a log, so it never holds the admin token. Even a link that signs in once is
 * printed only to a terminal, or on the first start.
 */
export async function banner(server: RunningServer, toTerminal: boolean) {
  const { firstScene, adminToken, publicUrl, nodeUrl, kept } = server
  const { provider } = server.parts
  const { address, port } = server.address
  // A server whose disk is full must still start.
  const code = (toTerminal || adminToken.isNew) && (await server.offerSignIn().catch(() => undefined))
  const path = code ? `/s/${firstScene}#sign-in=${code}` : ''
  const hosts = isWildcard(address) ? ['127.0.0.1', ...networkAddresses()] : [address]
  const homes = publicUrl ? [publicUrl.href.slice(0, -1)] : hosts.map((host) => originOf(host, port))

  const lines = ['Manyhands is running.', '', ...homes.map((home) => `  ${home}${path}`), '']
  if (code)
    lines.push(`This link signs in as admin, once, within ${SIGN_IN_MINUTES} minutes. Invite others with Share.`)
  if (adminToken.file) lines.push(`The admin token is in ${adminToken.file}`)
  else if (!adminToken.isGiven) lines.push('To get a new admin token, run `manyhands token`.')
  if (publicUrl) lines.push(`Its proxy reaches it at ${originOf(hosts[0] ?? address, port)}`)
  else if (isLoopback(address))
    lines.push('Only this computer can connect. To let your team in, start with --host 0.0.0.0.')
  else if (isWildcard(address)) lines.push('Share from a network address, so that the links work for your team.')
  if (provider) {
    lines.push(
      `Members sign in at ${provider.issuer.host}, which must know the redirect URI ${homes[0]}/${SIGNED_IN_PATH}`,
    )
    if (!provider.domains && !provider.groups)
      lines.push(
        'Anyone with an account there can become a member. To limit that, set --oidc-domains or --oidc-groups.',
      )
  }
  if (nodeUrl) lines.push(`Other nodes reach it at ${nodeUrl}`)
  lines.push(`Scenes are kept in ${kept.scenes}`)
  if (!kept.models.startsWith(kept.scenes)) lines.push(`Models are kept in ${kept.models}`)
  if (server.parts.space.isDiskFull)
    lines.push('The disk is full. Scenes can be read, exported and deleted, but not edited.')
  return lines.join('\n')
}
