// A real OpenID Connect provider on loopback. Its sign-in page is ours, since the one that it comes with loads a web font.
import { generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { HttpClient } from '@manyhands/sdk/internal'
import Provider from 'oidc-provider'

const CLIENT = { clientId: 'manyhands', clientSecret: 'a-secret/for+the:tests' }
const PAGE = `<!doctype html><title>Provider</title><form method="post"><input name="login" aria-label="Login">
  <button>Continue</button><button name="cancel" value="yes">Cancel</button></form>`

/** Any login is an account, with a verified address at studio.test. `accounts` has the claims that are to differ. */
export async function startProvider(accounts = {}) {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const issuer = `http://127.0.0.1:${server.address().port}`

  /** It has to be told where Manyhands is, which has to be told where it is first. */
  function register(...homes) {
    const provider = new Provider(issuer, {
      clients: [
        {
          client_id: CLIENT.clientId,
          client_secret: CLIENT.clientSecret,
          redirect_uris: homes.map((home) => `${home}/signed-in`),
        },
      ],
      jwks: { keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['for the tests'] },
      claims: { profile: ['name'], email: ['email', 'email_verified'], groups: ['groups'] },
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false } },
      ttl: Object.fromEntries(['AccessToken', 'Grant', 'IdToken', 'Interaction', 'Session'].map((each) => [each, 600])),
      findAccount: (_context, sub) => ({
        accountId: sub,
        claims: () => ({
          sub,
          name: sub,
          email: `${sub.toLowerCase()}@studio.test`,
          email_verified: true,
          ...accounts[sub],
        }),
      }),
    })
    const handle = provider.callback()
    server.on('request', (request, response) =>
      request.url.startsWith('/interaction/') ? interact(provider, request, response) : handle(request, response),
    )
  }

  return {
    issuer,
    register,
    /** For `startServer`. */
    settings: { ...CLIENT, issuer: new URL(issuer), groupsClaim: 'groups', sessionMs: 3_600_000 },
    /** For `manyhands serve`. */
    env: {
      MANYHANDS_OIDC_ISSUER: issuer,
      MANYHANDS_OIDC_CLIENT_ID: CLIENT.clientId,
      MANYHANDS_OIDC_CLIENT_SECRET: CLIENT.clientSecret,
    },
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  }
}

async function interact(provider, request, response) {
  if (request.method === 'GET') return response.setHeader('content-type', 'text/html').end(PAGE)
  const form = new URLSearchParams(await text(request))
  if (form.has('cancel')) return provider.interactionFinished(request, response, { error: 'access_denied' })
  const { params } = await provider.interactionDetails(request, response)
  const grant = new provider.Grant({ accountId: form.get('login'), clientId: params.client_id })
  grant.addOIDCScope(params.scope)
  const result = { login: { accountId: form.get('login') }, consent: { grantId: await grant.save() } }
  return provider.interactionFinished(request, response, result)
}

/** Does at the provider what a new browser would, and gives the query that it is sent back with. */
export async function visitProvider(url, login) {
  const cookies = new Map()
  let at = new URL(url)
  while (!at.pathname.endsWith('/signed-in')) {
    const form = at.pathname.startsWith('/interaction/') && { method: 'POST', body: new URLSearchParams({ login }) }
    const headers = { cookie: [...cookies.values()].join('; '), connection: 'close' }
    const response = await fetch(at, { redirect: 'manual', headers, ...form })
    for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split('=')[0], cookie.split(';')[0])
    if (!response.headers.has('location')) throw new Error(await response.text())
    at = new URL(response.headers.get('location'), at)
  }
  return at.search
}

/** Gives a session's token. */
export async function signIn(server, login, invitation = undefined) {
  const http = new HttpClient(server.url, 'none')
  const { url, secret } = await http.startSignIn()
  return (await http.finishSignIn({ secret, query: await visitProvider(url, login), invitation })).token
}
