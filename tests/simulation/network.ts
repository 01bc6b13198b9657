const [CONNECTING, OPEN, CLOSING, CLOSED] = [0, 1, 2, 3]

/** One WebSocket, as two queues that move only when the simulation says. Each end learns of a cut in its own time. */
class Link {
  /** Steps still to be taken at the server's end, and at the client's. */
  up = []
  down = []
  /** Set by the server once it has let the socket in. */
  connection = undefined
  isCut = false
  #socket
  #turn

  constructor(socket, arrive, turn) {
    this.#turn = turn
    this.#socket = socket
    this.up.push(() => arrive(this))
  }

  /** The server's end. */
  transport = {
    bufferedAmount: 0,
    send: (bytes) => {
      const data = bytes.slice().buffer
      this.#toClient(() => this.#socket.readyState === OPEN && this.#socket.onmessage?.({ data }))
    },
    close: (code, reason) => {
      this.#toClient(() => this.#closed(code, reason))
      this.isCut = true
    },
    terminate: () => this.cut(),
  }

  accept() {
    this.#toClient(() => {
      if (this.#socket.readyState !== CONNECTING) return
      this.#socket.readyState = OPEN
      this.#socket.onopen?.()
    })
  }

  fromClient(bytes) {
    const receive = () => this.connection?.receive(bytes)
    if (!this.isCut) this.up.push(Object.assign(receive, { sentInTurn: this.#turn() }))
  }

  /** What is already on its way still arrives, but for the share of each queue that is lost. */
  cut(lostUp = 0, lostDown = 0) {
    if (this.isCut) return
    this.isCut = true
    this.up.length = Math.ceil(this.up.length * (1 - lostUp))
    this.down.length = Math.ceil(this.down.length * (1 - lostDown))
    this.up.push(() => this.connection?.leave())
    this.down.push(() => this.#closed(1006, ''))
  }

  #toClient(step) {
    if (!this.isCut) this.down.push(step)
  }

  #closed(code, reason) {
    this.#socket.readyState = CLOSED
    this.#socket.onclose?.({ code, reason })
  }
}

/** A WebSocket class whose every instance is a new `Link`. */
export const socketClass = (onLink, arrive, turn) =>
  class {
    OPEN = OPEN
    readyState = CONNECTING
    #link = new Link(this, arrive, turn)

    constructor() {
      onLink(this.#link)
    }

    send(bytes) {
      this.#link.fromClient(bytes)
    }

    close() {
      if (this.readyState < CLOSING) this.readyState = CLOSING
      this.#link.cut()
    }
  }
