import { type Command, InvalidArgumentError } from 'commander'
import type { ProviderSettings } from '../access/provider.ts'
import { DAY_MS } from '../base/clock.ts'
import { StartupError } from '../base/startup-error.ts'
import { durationMs, flag, resetSwitchesThatAreOff } from './flag.ts'
import { notBlank } from './location-flags.ts'

const SESSION_MS = { usual: 14 * DAY_MS, longest: 365 * DAY_MS }

export interface SignInFlags {
  oidcIssuer?: URL
  oidcClientId?: string
  oidcClientSecret?: string
  oidcDomains?: string[]
  oidcGroups?: string[]
  oidcGroupsClaim?: string
  sessionLifetime?: number
  requireSignIn?: boolean
}

export const withSignInFlags = (command: Command) =>
  command
    .addOption(
      flag('--oidc-issuer <url>', 'an OpenID Connect provider that members sign in with').argParser(parseIssuer),
    )
    .addOption(flag('--oidc-client-id <id>', 'this server’s client id there').argParser(notBlank))
    .addOption(flag('--oidc-client-secret <secret>', 'its secret, best given as the variable').argParser(notBlank))
    .addOption(
      flag('--oidc-domains <domains>', 'let in only verified addresses at these, comma-separated').argParser(
        parseDomains,
      ),
    )
    .addOption(
      flag('--oidc-groups <groups>', 'let in only those in one of these, comma-separated').argParser(parseList),
    )
    .addOption(
      flag('--oidc-groups-claim <name>', 'the claim that lists groups, if it is not "groups"').argParser(notBlank),
    )
    .addOption(flag('--session-lifetime <duration>', 'how long a sign-in lasts, if not 14d').argParser(parseLifetime))
    .addOption(flag('--require-sign-in', 'open links only for members and the admin'))
    .hook('preAction', resetSwitchesThatAreOff)

/** Half a set-up is refused, so that nobody takes a limit to hold that does not. */
export function providerOf(flags: SignInFlags): ProviderSettings | undefined {
  const { oidcIssuer: issuer, oidcClientId: clientId, oidcClientSecret: clientSecret } = flags
  const { oidcDomains: domains, oidcGroups: groups, oidcGroupsClaim: claim, sessionLifetime } = flags
  if (![issuer, clientId, clientSecret, domains, groups, claim, sessionLifetime].some(Boolean)) return undefined
  if (!issuer || !clientId || !clientSecret)
    throw new StartupError('Signing in takes all of --oidc-issuer, --oidc-client-id and --oidc-client-secret.')
  if (claim && !groups) throw new StartupError('--oidc-groups-claim limits nothing without --oidc-groups.')
  const sessionMs = sessionLifetime ?? SESSION_MS.usual
  return { issuer, clientId, clientSecret, domains, groups, groupsClaim: claim ?? 'groups', sessionMs }
}

function parseIssuer(text: string) {
  const isSafe = /^(https:\/\/[^/@?#]+|http:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?)(\/[^?#]*)?$/i.test(text)
  if (isSafe && URL.canParse(text) && !text.includes('/.well-known/')) return new URL(text)
  throw new InvalidArgumentError(
    'It must be like https://id.example.com/realms/studio, without /.well-known. Only one on this machine may be http.',
  )
}

function parseList(text: string, earlier: string[] = []) {
  const items = text.split(',').map((each) => each.trim())
  if (items.includes('')) throw new InvalidArgumentError('None of them may be empty.')
  return [...earlier, ...items]
}

function parseDomains(text: string, earlier: string[] = []) {
  const domains = parseList(text.toLowerCase(), earlier)
  if (domains.every((domain) => /^[^\s@*/.]+(\.[^\s@*/.]+)*$/.test(domain))) return domains
  throw new InvalidArgumentError('Each must be like example.com.')
}

function parseLifetime(text: string) {
  const ms = Math.round(durationMs(text))
  if (ms > 0 && ms <= SESSION_MS.longest) return ms
  throw new InvalidArgumentError('It must be like 30m, 12h or 14d, and at most 365d.')
}
