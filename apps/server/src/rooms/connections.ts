import { type Holder, LIMITS, ManyhandsError, type SentStep, toWireError } from '@manyhands/protocol'
import { type Guard, judgeStep } from '@manyhands/scene'
import * as Y from 'yjs'
import type { Run } from '../base/job-threads.ts'
import { CameraRelay } from './camera-relay.ts'
import { Dispatcher } from './dispatcher.ts'
import { EditIntake } from './edit-intake.ts'
import type { JUDGING } from './elsewhere/judge-jobs.ts'
import { FrameRelay } from './frame-relay.ts'
import { Inbox } from './inbox.ts'
import { fenced } from './lease.ts'
import { Locks } from './locks.ts'
import { holderOf, type Identity, Peer, type Transport } from './peer.ts'
import { Presence } from './presence.ts'
import { PreviewRelay } from './preview-relay.ts'
import { RateLimit } from './rate-limit.ts'
import type { Lifetime, RoomDocument } from './room-document.ts'
import type { RoomContext } from './settings.ts'

/** What a socket does with its place in a room. */
export interface Connection {
  /** Never throws: a bad message closes this connection alone. */
  receive(bytes: Uint8Array): void
  /** The member at the other end has a new name or colour. */
  showAs(member: Holder): void
  /** With an error, closes the socket too. */
  leave(error?: unknown): void
}

interface RoomHooks extends Lifetime {
  onPeersChanged(): void
}

/** Takes peers into a room and out of it, with all that they have there: presence, cameras, locks and parked edits. */
export class Connections {
  readonly locks: Locks
  readonly #peers: Set<Peer>
  readonly #document: RoomDocument
  readonly #context: RoomContext
  readonly #room: RoomHooks
  readonly #intake: EditIntake
  readonly #dispatcher: Dispatcher
  readonly #cameras: CameraRelay
  readonly #presence: Presence
  readonly #previews: PreviewRelay
  /** For whoever was already on the way in, with the old name. */
  #newName: string | undefined

  constructor(peers: Set<Peer>, document: RoomDocument, context: RoomContext, room: RoomHooks) {
    const { scene, journal, compactor, sync, present, mutex } = document
    const { judging } = context
    const relay = new FrameRelay(peers)
    const onFault = (peer: Peer, error: unknown) => this.#leave(peer, error)
    this.#peers = peers
    this.#document = document
    this.#context = context
    this.#room = room
    this.#cameras = new CameraRelay(peers)
    this.#previews = new PreviewRelay(peers, journal)
    this.#presence = new Presence(peers, (peer) =>
      this.#leave(peer, new ManyhandsError('unavailable', 'This client has connected again on another socket.')),
    )
    this.locks = new Locks(scene, journal, relay, (step, peer) => this.#takeBackCopies(step, peer), context.meter)
    const locksAgainst = (peer: Peer) => () => this.locks.table.all().filter((drag) => drag.peer !== peer)
    const inTurn =
      judging &&
      (<Result>(peer: Peer, work: (run: Run<typeof JUDGING>) => Promise<Result>) =>
        judging({ link: peer.identity.link.id, scene: document.id }, async (run) =>
          peer.gone ? undefined : work(run),
        ))
    this.#intake = new EditIntake(scene, context.tuning, {
      onReady: (submission, writes) =>
        this.#commit(submission.peer, (guard) => document.takeUpdate(submission, writes, guard)),
      takeElsewhere:
        inTurn &&
        (({ peer, update }) =>
          inTurn(peer, (run) =>
            document.takeLargeUpdate(
              { peer, update },
              () => this.#presence.othersClients(peer),
              run,
              locksAgainst(peer),
            ),
          )),
      onFault,
      isAnothers: (client, peer) => this.#presence.isAnothers(client, peer),
      withScene: (work) => mutex.run(work),
    })
    this.#dispatcher = new Dispatcher({
      compactor,
      cameras: this.#cameras,
      intake: this.#intake,
      journal,
      locks: this.locks,
      mutex,
      presence: this.#presence,
      present,
      previews: this.#previews,
      relay,
      scene: document.scene,
      sync,
      tuning: context.tuning,
      isClosing: room.isClosing,
      takeSteps: (peer, edit) => this.#commit(peer, (guard) => document.takeSteps(peer, edit, guard)),
      takeLargeEdit:
        inTurn &&
        ((peer, head, message) =>
          inTurn(peer, (run) => document.takeLargeEdit(peer, head, message, run, locksAgainst(peer)))),
      onFault,
    })
  }

  join(transport: Transport, identity: Identity): Connection {
    if (this.#peers.size >= LIMITS.peopleInRoom) {
      throw new ManyhandsError('room-full', `This scene already has ${LIMITS.peopleInRoom} people in it.`)
    }
    const { lease, tuning } = this.#context
    const peer = new Peer(lease ? fenced(transport, lease) : transport, identity, tuning.maxUnreadBytes)
    const rateLimit = new RateLimit()
    this.#peers.add(peer)
    this.#room.onPeersChanged()
    this.#greet(peer)
    const leave = (error?: unknown) => this.#leave(peer, error)
    const inbox = new Inbox((message) => this.#receive(peer, message, rateLimit), leave, tuning)
    return {
      // What was sent just before a socket closed is still taken.
      leave: (error) => (error ? leave(error) : inbox.whenEmpty(leave)),
      showAs: (member) => this.#showAs(peer, member),
      receive: (bytes) => {
        this.locks.heardFrom(peer)
        if (!peer.gone) inbox.receive(bytes)
      },
    }
  }

  rename(name: string) {
    this.#newName = name
    for (const peer of this.#peers) if (peer.greeted) peer.send({ type: 'renamed', name })
  }

  dismissAll(error: ManyhandsError) {
    for (const peer of this.#peers) this.#leave(peer, error)
  }

  #showAs(peer: Peer, member: Holder) {
    peer.identity.member = member
    peer.holder = holderOf(peer.identity, member)
    if (peer.greeted) peer.send({ type: 'member', member })
    this.#presence.refresh(peer)
  }

  #greet(peer: Peer) {
    const { role, member, welcome } = peer.identity
    const { guest } = peer.holder
    if (welcome) peer.send({ type: 'welcome', role, history: peer.seesHistory, member, guest, ...welcome })
    if (welcome && this.#newName) peer.send({ type: 'renamed', name: this.#newName })
    if (this.#document.journal.problem) this.#document.tellOfStorage([peer])
    // Before anything else of the document, so that a stock client sends its offline edits before Yjs can drop them.
    const { scene, present } = this.#document
    const stateVector = peer.seesHistory ? Y.encodeStateVector(scene.doc) : present.stateVector
    peer.send({ type: 'sync-request', stateVector })
    this.#presence.tellAll(peer)
  }

  #receive(peer: Peer, bytes: Uint8Array, rateLimit: RateLimit) {
    if (peer.gone || this.#room.isClosing()) return undefined
    const pending = this.#dispatcher.receive(peer, bytes, rateLimit)
    // A rebuild sends everyone away for a moment, so it waits until nobody is in the middle of a drag.
    // Nor could a stock client send its update again.
    if (this.#document.compactor.isRebuildDue && this.locks.isEmpty && !this.#intake.isBusy) this.#room.reload()
    return pending
  }

  #takeBackCopies(step: SentStep, peer: Peer) {
    const document = this.#document
    const takeBack = () => {
      // A room that is closing saves nothing more. Its people come back, and end their drags themselves.
      if (this.#room.isClosing()) return
      const { changes } = judgeStep(document.scene, step, this.locks.table.guard())
      document.write(changes, peer.author, 'Took back the copies of an unfinished drag')
    }
    document.mutex.run(takeBack).catch((err) => document.spoil(err))
  }

  #commit(peer: Peer, take: (guard: Guard) => void) {
    if (this.#room.isClosing()) return
    try {
      take({ ...this.locks.table.guard((drag) => drag.peer !== peer), full: this.#document.full })
    } catch (err) {
      // That is thrown before anything is changed.
      if (err instanceof ManyhandsError) throw err
      this.#document.spoil(err)
      throw new ManyhandsError('bad-request', 'Bad update: it cannot be applied.')
    }
  }

  #leave(peer: Peer, error?: unknown) {
    if (!this.#peers.delete(peer)) return
    if (error) {
      const level = error instanceof ManyhandsError ? 'info' : 'error'
      this.#context.log[level]({ err: error, scene: this.#document.id }, 'Closing a connection')
      this.#context.meter?.refused('socket', toWireError(error).code)
      peer.close(error)
    }
    peer.gone = true
    this.#intake.leave(peer)
    this.locks.releaseAll(peer)
    this.#cameras.leave(peer)
    this.#previews.end(peer)
    this.#document.present.leave(peer)
    this.#presence.leave(peer)
    this.#room.onPeersChanged()
  }
}
