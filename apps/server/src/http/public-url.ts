import type { FastifyRequest } from 'fastify'

/** A path that began with one of these could not be told from a request whose proxy has taken the path off. */
const OWN_PATH = /^\/(api|assets|s|sync|healthz|readyz|metrics)\//

/** With a slash at its end, or undefined if it will not do. */
export function parsePublicUrl(text: string): URL | undefined {
  if (!/^https?:\/\/[^/@?#]+(\/[\w.~-]+)*\/?$/i.test(text) || !URL.canParse(text)) return undefined
  const url = new URL(text.replace(/\/?$/, '/'))
  return OWN_PATH.test(url.pathname) ? undefined : url
}

/** Some proxies pass the public path on and some take it off, so both are served. */
export function withoutPublicPath(url: string, { pathname }: URL) {
  const prefix = pathname.slice(0, -1)
  const rest = url.slice(prefix.length)
  return url.startsWith(prefix) && /^($|[/?])/.test(rest) ? rest.replace(/^\/?/, '/') : url
}

/** The token rides in the fragment, which browsers put in no request and no Referer. */
export const withUrl = <Issued extends { token: string }>(page: string, issued: Issued) => ({
  ...issued,
  url: `${page}#token=${issued.token}`,
})

/** Where people reach the server. Ends in a slash. */
export const homeOf = ({ protocol, host }: FastifyRequest, publicUrl: URL | undefined) =>
  publicUrl?.href ?? `${protocol}://${host}/`
