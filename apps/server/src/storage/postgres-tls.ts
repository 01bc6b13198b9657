// `sslmode` and its companions, as libpq reads them. pg has its own reading, in which `prefer` and `require` verify.
import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { type ConnectionOptions, checkServerIdentity } from 'node:tls'
import { StartupError } from '../base/startup-error.ts'

export const TLS_PARAMETERS = ['ssl', 'sslmode', 'sslrootcert', 'sslcert', 'sslkey', 'uselibpqcompat']

/** The ways to connect, in the order in which they are tried. `false` is without TLS. */
export function tlsAttempts(url: URL, env = process.env): (ConnectionOptions | false)[] {
  const setting = (name: string) => url.searchParams.get(name) || env[`PG${name.toUpperCase()}`]
  const fileOf = (name: string, usualName: string) => {
    const path = setting(name) ?? join(homedir(), '.postgresql', usualName)
    if (existsSync(path)) return readFileSync(path)
    if (setting(name)) throw new StartupError(`--database names the ${name} ${path}, and there is no such file.`)
    return undefined
  }

  const trustsSystem = setting('sslrootcert') === 'system'
  const usualMode = trustsSystem ? 'verify-full' : url.searchParams.get('ssl') === 'true' ? 'require' : 'prefer'
  const mode = setting('sslmode') ?? usualMode
  if (mode === 'disable') return [false]

  const ca = trustsSystem ? undefined : fileOf('sslrootcert', 'root.crt')
  const files = { ca, cert: fileOf('sslcert', 'postgresql.crt'), key: fileOf('sslkey', 'postgresql.key') }
  // With a root certificate, every mode checks the chain. Only `verify-full` checks the name.
  const anyName = { ...files, rejectUnauthorized: ca !== undefined, checkServerIdentity: () => undefined }
  const host = url.searchParams.get('host') ?? url.hostname.replace(/^\[|\]$/g, '')
  switch (mode) {
    case 'allow':
      return [false, anyName]
    case 'prefer':
      return [anyName, false]
    case 'require':
      return [anyName]
    case 'verify-ca':
      if (!ca) throw new StartupError('sslmode=verify-ca needs a file in sslrootcert. Or use verify-full.')
      return [anyName]
    case 'verify-full':
      // pg does not tell Node which host it connected to when that is an IP address.
      return [{ ...files, checkServerIdentity: (_, certificate) => checkServerIdentity(host, certificate) }]
    default:
      throw new StartupError('sslmode must be disable, allow, prefer, require, verify-ca or verify-full.')
  }
}
