import { ManyhandsError } from '@manyhands/protocol'
import type { FastifyReply } from 'fastify'
import type { Turn } from '../base/fair-queue.ts'

/** A request's place in the queue for heavy work. It is given up if the client goes away before it has its answer. */
export function turnOf({ raw, request: { bearer, scene } }: FastifyReply, sceneId = scene?.id): Turn {
  const controller = new AbortController()
  const abort = () => controller.abort(new ManyhandsError('bad-request', 'The request was cancelled.'))
  if (raw.destroyed) abort()
  else raw.once('close', () => raw.writableFinished || abort())
  // What makes a new scene queues as one.
  return { link: bearer.id, scene: sceneId ?? `new by ${bearer.id}`, cancelled: controller.signal }
}
