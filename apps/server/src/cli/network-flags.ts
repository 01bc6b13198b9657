import { type Command, InvalidArgumentError } from 'commander'
import { z } from 'zod'
import { parsePublicUrl } from '../http/public-url.ts'
import { flag } from './flag.ts'
import { notBlank } from './location-flags.ts'

export interface NetworkFlags {
  host: string
  port: number
  publicUrl?: URL
  trustProxy?: string[]
  nodeUrl?: string
  allowOrigin?: string[]
}

/** How a server is reached. An empty host is refused, because it would mean every address. */
export const withNetworkFlags = (command: Command) =>
  command
    .addOption(
      flag('--host <address>', 'where to listen; 0.0.0.0 lets other computers in')
        .default('127.0.0.1')
        .argParser(notBlank),
    )
    .addOption(flag('--port <number>', 'the port; 0 picks a free one').default(4747).argParser(parsePort))
    .addOption(flag('--public-url <url>', 'the address that people use, behind a proxy').argParser(parsePublic))
    .addOption(flag('--trust-proxy <ranges>', 'proxies on other machines, comma-separated').argParser(parseProxies))
    .addOption(flag('--node-url <url>', 'where other nodes reach this one').argParser(parseNodeUrl))
    .addOption(
      flag('--allow-origin <origins>', 'other sites whose pages may connect, comma-separated').argParser(parseOrigins),
    )

function parsePort(text: string) {
  if (!/^\d+$/.test(text.trim()) || Number(text) > 65535)
    throw new InvalidArgumentError('It must be a number up to 65535.')
  return Number(text)
}

function parseOrigins(text: string, earlier: string[] = []) {
  const origins = text.split(',').map((each) => each.trim())
  if (origins.every((each) => /^https?:/i.test(each) && URL.canParse(each))) {
    return [...earlier, ...origins.map((each) => new URL(each).origin)]
  }
  throw new InvalidArgumentError('Each must be like https://tools.example.com.')
}

function parsePublic(text: string) {
  const url = parsePublicUrl(text)
  if (url) return url
  throw new InvalidArgumentError(
    'It must be like https://example.com/scenes, with a path that does not begin with /api, /assets, /s or /sync.',
  )
}

function parseProxies(text: string) {
  const ranges = text.split(',').map((each) => each.trim())
  const rangeSchema = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])
  if (ranges.every((range) => rangeSchema.safeParse(range).success && !range.endsWith('/0'))) return ranges
  throw new InvalidArgumentError('Each must be like 10.0.0.5 or 10.0.0.0/8.')
}

function parseNodeUrl(text: string) {
  if (/^http:\/\/[^/@?#]+\/?$/i.test(text) && URL.canParse(text)) return new URL(text).origin
  throw new InvalidArgumentError('It must be like http://10.0.0.5:4747.')
}
