import { createHash, randomBytes } from 'node:crypto'

/** 192 random bits. The prefix keeps a token from reading as a flag, and lets scanners for leaked secrets find it. */
export const newToken = (prefix = 'mh_') => `${prefix}${randomBytes(24).toString('base64url')}`

/** A plain hash will do, as tokens are too random to be found from a list of likely ones. */
export const hashToken = (token: string) => createHash('sha256').update(token).digest('hex')

/** Null is never. */
export const hasExpired = (expiresAtMs: number | null) => expiresAtMs !== null && expiresAtMs <= Date.now()
