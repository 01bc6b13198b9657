import { LIMITS, ManyhandsError } from '@manyhands/protocol'
import {
  AuthorizationResponseError,
  ClientError,
  ResponseBodyError,
  WWWAuthenticateChallengeError,
} from 'openid-client'

const REASON_LENGTH = 200
const WRONG_CLIENT = 'does not accept this server’s client id or secret'

/** Names the cause. The error itself is left behind, since it may hold tokens, and this may be logged. */
export function explainFailure(error: Error, issuer: URL): ManyhandsError {
  const provider = `The sign-in provider at ${issuer.host}`
  const forHost = (what: string) =>
    new ManyhandsError('unavailable', `${provider} ${what}. Tell whoever runs this server.`)

  if (error instanceof AuthorizationResponseError || error instanceof ResponseBodyError) {
    const said = [error.error, error.error_description].filter(Boolean).join(': ').slice(0, REASON_LENGTH)
    if (error.error === 'access_denied')
      return new ManyhandsError('forbidden', `${provider} did not sign you in (${said}).`)
    if (error.error === 'invalid_grant')
      return new ManyhandsError('bad-request', `This sign-in has been used, or has expired (${said}). Try again.`)
    return forHost(
      error.error === 'invalid_client' ? `${WRONG_CLIENT} (${said})` : `refused this server’s request (${said})`,
    )
  }
  if (error instanceof WWWAuthenticateChallengeError) {
    const said = error.cause[0]?.parameters.error ?? 'invalid_client'
    return forHost(said === 'invalid_client' ? WRONG_CLIENT : `refused this server’s request (${said})`)
  }

  const cause = (error.cause ?? {}) as { code?: string; message?: string; body?: { issuer?: string } }
  if (!(error instanceof ClientError))
    return forHost(`cannot be reached (${cause.code ?? cause.message ?? error.message})`)
  if (error.code === 'OAUTH_TIMEOUT') return forHost(`did not answer within ${LIMITS.providerMs / 1000} seconds`)
  if (cause instanceof Response) {
    const asked = `answered ${cause.status} at ${new URL(cause.url || issuer).pathname}`
    return forHost(
      cause.status >= 500
        ? `is failing: it ${asked}`
        : `${asked}, and not as OpenID Connect does. The issuer may be wrong`,
    )
  }
  if (cause.body?.issuer)
    return forHost(`calls itself ${cause.body.issuer}, but this server’s issuer is set to ${issuer}`)
  return forHost(`gave an answer that cannot be used (${cause.message ?? error.message})`)
}
