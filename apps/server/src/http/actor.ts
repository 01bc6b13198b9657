import { PERSON_HEADER } from '@manyhands/protocol'
import type { FastifyRequest } from 'fastify'
import type { Bearer } from '../access/gate.ts'
import type { IdentifyPerson } from '../access/people.ts'
import type { Actor } from '../rooms/peer.ts'

/** Someone with no person of their own, such as a stock client, is known only by their link. */
export const actorOf = ({ id, label }: Bearer, person = `link:${id}`): Actor => ({ person, link: { id, label } })

export function requester({ bearer, headers }: FastifyRequest, identifyPerson: IdentifyPerson): Actor {
  const secret = headers[PERSON_HEADER]
  const person = typeof secret === 'string' ? identifyPerson(secret) : undefined
  return actorOf(bearer, person?.secret === secret ? person?.id : undefined)
}
