import {
  accessBody,
  LIMITS,
  ManyhandsError,
  SIGNED_IN_PATH,
  signedInBody,
  signInBody,
  signInFinishBody,
  signInOptionsBody,
  signInStartBody,
  signInStartQuery,
} from '@manyhands/protocol'
import type { FastifyRequest } from 'fastify'
import { Provider } from '../../access/provider.ts'
import { signIn } from '../../access/sign-in.ts'
import { isoOrNull } from '../../base/clock.ts'
import { allowance } from '../../http/allowances.ts'
import type { Plugin } from '../../http/plugin.ts'
import { homeOf } from '../../http/public-url.ts'
import { installationKey } from '../../storage/installation.ts'

/** How someone comes by a token without a link, and learns what a token is. No route sets or reads a cookie. */
const signInRoutes: Plugin<'db' | 'gate' | 'members' | 'sessions' | 'provider' | 'publicUrl'> = async (
  app,
  { db, gate, members, sessions, provider: settings, publicUrl },
) => {
  const config = { needs: 'nothing', room: 'nowhere' } as const
  const key = await installationKey(db)
  const charge = allowance(LIMITS.signInRequestsPerSecond, LIMITS.signInRequestBurst, 'requests a second to sign in')
  const redirectUri = (request: FastifyRequest) => homeOf(request, publicUrl) + SIGNED_IN_PATH

  function providerFor({ ip }: FastifyRequest) {
    if (!settings) throw new ManyhandsError('not-found', 'This server has no sign-in provider.')
    charge(ip)
    return { provider: new Provider(settings, key), sessionMs: settings.sessionMs }
  }

  /** The host learns of a provider's failure here, since those who meet it cannot mend it. */
  function noteFailure(error: unknown): never {
    if (error instanceof ManyhandsError && error.code === 'unavailable') app.log.warn(error.message)
    throw error
  }

  async function invitedMember(token: string, address: string) {
    const bearer = await gate.identify(token, address)
    if (bearer.kind === 'member' && bearer.session === null) return bearer.id
    throw new ManyhandsError('forbidden', 'Only a member’s invitation can be connected to an account.')
  }

  app.get(
    '/access',
    { config: { needs: 'token' }, schema: { summary: 'What the token is', response: { 200: accessBody } } },
    ({ bearer }) => {
      const expiresAt = isoOrNull(bearer.expiresAtMs)
      return bearer.kind === 'member' ? { ...bearer, ...bearer.profile, expiresAt } : { ...bearer, expiresAt }
    },
  )

  app.get(
    '/sign-in',
    { config, schema: { summary: 'How people sign in here', response: { 200: signInOptionsBody } } },
    () => ({ provider: settings?.issuer.host ?? null, isRequired: gate.requiresSignIn }),
  )

  app.post(
    '/sign-in',
    {
      config,
      schema: {
        summary: 'Exchange the code that `serve` printed for the admin token, once',
        body: signInBody,
        response: { 200: signedInBody },
      },
    },
    async ({ body }) => ({ token: await signIn(db, body.code) }),
  )

  app.post(
    '/sign-in/start',
    {
      config,
      schema: {
        summary: 'Where to send a browser to sign in',
        querystring: signInStartQuery,
        response: { 200: signInStartBody },
      },
    },
    (request) => providerFor(request).provider.start(redirectUri(request), request.query).catch(noteFailure),
  )

  app.post(
    '/sign-in/finish',
    {
      config,
      schema: {
        summary: 'Exchange the provider’s answer for a session’s token',
        body: signInFinishBody,
        response: { 200: signedInBody },
      },
    },
    async (request) => {
      const { secret, query, invitation } = request.body
      const { provider, sessionMs } = providerFor(request)
      const invited = invitation && (await invitedMember(invitation, request.ip))
      const identity = await provider.finish(redirectUri(request), secret, query).catch(noteFailure)
      if (invited) await members.giveIdentity(invited, identity)
      return { token: await sessions.begin(invited || (await members.admit(identity)), sessionMs) }
    },
  )
}

export default signInRoutes
