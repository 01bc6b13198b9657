import { LEASE_MS } from '../storage/node-table.ts'

export const RENEW_EVERY_MS = 1_000
/** A node itself stops trusting its lease this much sooner, which covers clocks that run apart. */
export const MARGIN_MS = 1_000
/** Loading a very large scene holds up the rooms' thread for seconds. Beyond this, it is taken to have hung. */
export const LONGEST_STALL_MS = 60_000
/** A wrong or filtered address may never answer. */
export const CONNECT_MS = 2_000
/** How long a request waits for its room to get an owner. */
export const LONGEST_SEARCH_MS = 2 * LEASE_MS
