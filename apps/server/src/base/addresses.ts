import type { AddressInfo } from 'node:net'
import { networkInterfaces } from 'node:os'

export const isLoopback = (address: string) => address === '::1' || address.startsWith('127.')
export const isWildcard = (address: string) => address === '::' || address === '0.0.0.0'

export const originOf = (host: string, port: number) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`

export const networkAddresses = () =>
  Object.values(networkInterfaces()).flatMap((addresses = []) =>
    addresses.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
  )

/** The best guess at how another machine reaches a server that listens here. */
export const likelyOrigin = ({ address, port }: AddressInfo) =>
  originOf(isWildcard(address) ? (networkAddresses()[0] ?? '127.0.0.1') : address, port)
