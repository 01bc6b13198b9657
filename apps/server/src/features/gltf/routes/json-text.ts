import type { FastifyReply } from 'fastify'

/** Sends JSON that another thread has written. Parsing and checking a large model here would hold up the rooms. */
export const sendJsonText = (reply: FastifyReply, status: number, json: string) =>
  reply.code(status).type('application/json; charset=utf-8').send(json)
