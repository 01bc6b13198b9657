import { createHmac, randomBytes } from 'node:crypto'
import { LIMITS, ManyhandsError } from '@manyhands/protocol'
import * as oidc from 'openid-client'
import { type Admission, admit } from './claims.ts'
import type { Identity } from './members.ts'
import { explainFailure } from './provider-errors.ts'

export interface ProviderSettings extends Admission {
  /** Plain HTTP only on this machine. */
  issuer: URL
  clientId: string
  clientSecret: string
  sessionMs: number
}

/**
 * Signs people in with OpenID Connect's code flow. Nothing is stored between its two steps. The browser keeps a secret,
 * from which any node derives the same state, nonce and PKCE verifier, so only that browser can finish what it began.
 */
export class Provider {
  readonly #settings: ProviderSettings
  readonly #key: string

  /** `key` is the installation's. */
  constructor(settings: ProviderSettings, key: string) {
    this.#settings = settings
    this.#key = key
  }

  async start(redirectUri: string, { afresh = false } = {}) {
    const config = await this.#discover()
    const secret = `${Date.now()}.${randomBytes(24).toString('base64url')}`
    const { state, nonce, verifier } = this.#derive(secret)
    // Some providers give groups only with this scope, and others refuse it.
    const asksForGroups = this.#settings.groups && config.serverMetadata().scopes_supported?.includes('groups')
    const url = await this.#asking(async () =>
      oidc.buildAuthorizationUrl(config, {
        redirect_uri: redirectUri,
        scope: `openid profile email${asksForGroups ? ' groups' : ''}`,
        code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
        state,
        nonce,
        ...(afresh && { prompt: 'login' }),
      }),
    )
    return { url: url.href, state, secret }
  }

  /** `query` is what the provider added to `redirectUri`. */
  async finish(redirectUri: string, secret: string, query: string): Promise<Identity> {
    const { state, nonce, verifier } = this.#derive(secret)
    const answer = Object.assign(new URL(redirectUri), { search: query })
    if (answer.searchParams.get('state') !== state)
      throw new ManyhandsError('bad-request', 'This sign-in was not begun in this browser. Try again.')
    if (Date.now() - Number.parseInt(secret, 10) > LIMITS.signInMs)
      throw new ManyhandsError('bad-request', `Signing in took over ${LIMITS.signInMs / 60_000} minutes. Try again.`)

    const config = await this.#discover()
    const [inToken, inUserInfo] = await this.#asking(async () => {
      const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier, idTokenExpected: true }
      const tokens = await oidc.authorizationCodeGrant(config, answer, checks)
      const claims = tokens.claims() as oidc.IDToken
      const hasUserInfo = config.serverMetadata().userinfo_endpoint !== undefined
      return [claims, hasUserInfo ? await oidc.fetchUserInfo(config, tokens.access_token, claims.sub) : {}] as const
    })
    return admit(this.#settings, inToken, inUserInfo)
  }

  /** Each time, so that nobody is sent to a provider that is down, and the server starts without one. */
  #discover() {
    const { issuer, clientId, clientSecret } = this.#settings
    const authenticate: oidc.ClientAuth = (server, ...request) => {
      // Providers disagree on how Basic is encoded, so it is the second choice.
      const takesPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post')
      return (takesPost ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(clientSecret)(server, ...request)
    }
    const execute = issuer.protocol === 'http:' ? [oidc.allowInsecureRequests] : []
    return this.#asking(() =>
      oidc.discovery(issuer, clientId, undefined, authenticate, { execute, timeout: LIMITS.providerMs / 1000 }),
    )
  }

  #asking<T>(ask: () => Promise<T>) {
    return ask().catch((error) => Promise.reject(explainFailure(error, this.#settings.issuer)))
  }

  #derive(secret: string) {
    const of = (use: string) => createHmac('sha256', this.#key).update(`sign-in ${use} ${secret}`).digest('base64url')
    return { state: of('state'), nonce: of('nonce'), verifier: of('verifier') }
  }
}
