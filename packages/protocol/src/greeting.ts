import { fromBase64UrlEncoded, toBase64UrlEncoded } from 'lib0/buffer'
import { encodeUtf8 } from 'lib0/string'

export const WIRE_VERSION = 2

/**
 * What our client says as it connects. It travels as WebSocket subprotocols, which proxies do not log.
 * A stock y-websocket client sends none, and is sent none of our own messages.
 */
export interface Greeting {
  version: number
  token: string
  /** The secret from an earlier `welcome`, to be the same person again. */
  person?: string
}

export const VERSION_PREFIX = 'manyhands.'

export function encodeGreeting({ version, token, person }: Greeting): string[] {
  const field = (name: string, value: string) => `${name}.${toBase64UrlEncoded(encodeUtf8(value))}`
  return [`${VERSION_PREFIX}${version}`, field('token', token), ...(person ? [field('person', person)] : [])]
}

/** Reads a `Sec-WebSocket-Protocol` header. */
export function decodeGreeting(header = ''): Greeting | undefined {
  const offered = header.split(',').map((each) => each.trim())
  const after = (prefix: string) => offered.find((each) => each.startsWith(prefix))?.slice(prefix.length)
  const field = (name: string) => new TextDecoder().decode(fromBase64UrlEncoded(after(`${name}.`) ?? ''))

  const version = after(VERSION_PREFIX)
  if (version === undefined) return undefined
  return { version: Number(version), token: field('token'), person: field('person') || undefined }
}
