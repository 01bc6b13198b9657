// The five rules of merging in docs/internals.md, as invariants. They know only what each person saw and what came of it.
import { CARS, fileOf } from './models.ts'
import { faultsOfInstances } from './prefabs.ts'
import { differing, isOfPlacement, State } from './state.ts'

function broken(rule, what) {
  throw new Error(`Rule ${rule}: ${what}`)
}

function isGone(scene, part) {
  const { values } = scene.value('prefabParts', part) ?? {}
  return !values || values.trashed
}

/** A member whose part its prefab no longer has, or that is inside such a member. */
function isGivenUp(scene, id) {
  const { part } = scene.value('prefabLinks', id) ?? {}
  return part !== undefined && (isGone(scene, part) || isGivenUp(scene, scene.value('placements', id).parent))
}

const fact = (id, field, json) => `${id}/${field}=${json}`

/** Who has done what to one copy of the scene. Whoever takes back their work there is held to it. */
class Record {
  state = new State()
  /** As `person/id/field`. Having brought an entity to life, or ended it, is the field `life`. */
  #done = new Set()
  /** As `person/fact`. */
  #written = new Set()
  /** The turn of the last change to each `id/field`. */
  #changes = new Map()
  #arrivals = new Map()
  #lastTurns = new Map()
  #turn = 0

  /** Gives the states before and after. */
  advance(scene, person) {
    const [before, after] = [this.state, new State(scene, this.state)]
    this.state = after
    this.#lastTurns.set(person, ++this.#turn)
    for (const id of after.entities.keys()) {
      for (const field of differing(before.fieldsOf(id), after.fieldsOf(id))) {
        this.#done.add(`${person}/${id}/${field}`)
        this.#written.add(`${person}/${fact(id, field, after.fieldsOf(id).get(field))}`)
        // What a crash rolls back is nobody's new work.
        this.#changes.set(`${id}/${field}`, person === undefined ? 0 : this.#turn)
      }
      if (!before.entities.has(id) || before.isAlive(id) !== after.isAlive(id)) this.#done.add(`${person}/${id}/life`)
      // A member that was nobody's work becomes the work of whoever unpacks it.
      if (before.onlyFollows(id) && !after.isMember(id)) this.#done.add(`${person}/${id}/life`)
      if (before.parentOf(id) !== after.parentOf(id)) this.#arrivals.set(id, { person, turn: this.#turn })
    }
    return [before, after]
  }

  hasWritten = (person, id, field, json) => this.#written.has(`${person}/${fact(id, field, json)}`)

  /** Whether another person chose the value that a field has. The room may restate a pose under a new parent. */
  #isAnothers(person, id, field) {
    const json = this.state.fieldsOf(id).get(field)
    const isRestated = isOfPlacement(field) && this.#changes.get(`${id}/${field}`) <= this.#arrivals.get(id)?.turn
    return json && !isRestated && !this.state.follows(id, field) && !this.hasWritten(person, id, field, json)
  }

  /** Call it before `advance`. */
  checkOwnFieldsOnly(after, person) {
    for (const id of this.state.living().filter(after.isAlive)) {
      const changed = differing(this.state.fieldsOf(id), after.fieldsOf(id)).filter((field) => !isOfPlacement(field))
      // A value cannot be set again without its component, which comes back as they saw it.
      const had = [...this.state.fieldsOf(id).keys()]
      const isBackWhole = (field) =>
        field.startsWith('components') && !had.some((each) => each.startsWith('components'))
      const alien = changed.find(
        (field) =>
          !isBackWhole(field) &&
          !after.follows(id, field) &&
          !this.state.follows(id, field) &&
          !this.#done.has(`${person}/${id}/${field}`),
      )
      if (alien) broken(1, `repeating or taking back ${person}’s work changed ${id}/${alien}, which they never had`)
    }
  }

  #checkOthersValuesStand(after, person, id) {
    const before = this.state
    const changedIn = (each) => differing(before.fieldsOf(each), after.fieldsOf(each))
    if (after.isAlive(id)) {
      // Its pose is restated if it is to stay where it is, under another parent or under one that moves back.
      const isRestated =
        before.parentOf(id) !== after.parentOf(id) || after.lineOf(id).slice(1).flatMap(changedIn).some(isOfPlacement)
      const lost = changedIn(id).find(
        (field) => this.#isAnothers(person, id, field) && !(isOfPlacement(field) && isRestated),
      )
      if (lost) broken(1, `taking back ${person}’s work overwrote another’s ${lost} of ${id}`)
    } else {
      const isRecent = (field) => this.#changes.get(`${id}/${field}`) > (this.#lastTurns.get(person) ?? 0)
      const lost = [...before.fieldsOf(id).keys()].find(
        (field) => isRecent(field) && this.#isAnothers(person, id, field),
      )
      if (lost) broken(2, `taking back ${person}’s work deleted ${id}, whose ${lost} another had set since`)
    }
  }

  /** Call it before `advance` too. A model's parts come and go with its versions, and move with it. */
  checkTakeBack(scene, person) {
    const [before, after] = [this.state, new State(scene, this.state)]
    this.checkOwnFieldsOnly(after, person)
    for (const id of before.living().filter((each) => !before.isPart(each) && !before.isMember(each))) {
      // Taking back an unpack makes it a member again, which comes and goes with its prefab and its instance.
      if (after.onlyFollows(id) || (after.isMember(id) && isGivenUp(scene, id))) continue
      if (!after.isAlive(id) && !['life', 'trashed'].some((field) => this.#done.has(`${person}/${id}/${field}`)))
        broken(2, `taking back ${person}’s work took another’s ${id} along`)
      this.#checkOthersValuesStand(after, person, id)
      const arrival = this.#arrivals.get(id)
      const cameSince = arrival?.person !== undefined && arrival.turn > (this.#lastTurns.get(person) ?? 0)
      const moved = differing(before.fieldsOf(id), after.fieldsOf(id)).filter(isOfPlacement)
      const isOwnMove = moved.some((field) => this.#done.has(`${person}/${id}/${field}`))
      const staysInside = after.isAlive(id) && before.parentOf(id) === after.parentOf(id)
      const isCarriedByPrefab = after.lineOf(id)?.some((each) => after.isMember(each))
      if (cameSince && staysInside && !isOwnMove && !isCarriedByPrefab && !after.hasInSamePlace(id, before))
        broken(4, `taking back ${person}’s work moved ${id}, which another had placed since`)
    }
  }
}

/** One person's screen: all that it has shown when they made a step, and the turn in which it first did. */
class Screen {
  record = new Record()
  /** Applying an undo again is one too. */
  undoTurns = []
  /** When the last message that changed the server's scene was sent. */
  heardTurn = 0
  #facts = new Map()
  #states = []
  #known = new WeakSet()

  look(scene, person, turn) {
    const [, state] = this.record.advance(scene, person)
    const note = (text) => this.#facts.has(text) || this.#facts.set(text, turn)
    this.#states.push({ state, turn })
    for (const [id, entity] of state.entities) {
      if (!state.isAlive(id)) note(fact(id, 'life', false))
      if (!this.#known.has(entity)) for (const [field, json] of entity.fields) note(fact(id, field, json))
      this.#known.add(entity)
    }
  }

  hadShown = (text, turn) => this.#facts.get(text) <= turn
  partsShownFor = (id) => this.#states.flatMap(({ state }) => state.entities.get(id)?.link?.part ?? [])
  hadShownInDeletedParent = (id, other) =>
    this.#states.some(({ state }) => state.parentOf(id) && !other.isAlive(state.parentOf(id)))
  hadShownInPlace = (id, other, turn) =>
    this.#states.some((each) => each.turn <= turn && each.state.hasInSamePlace(id, other))
}

export class MergeRules {
  /** Counts everyone's steps. */
  turn = 0
  #server = new Record()
  #screens = new Map()
  /** The nodes whose parts someone has deleted, or moved out of their models. */
  #takenAway = new Set()
  #modelsOfParts = new Map()
  #kept = new Set()
  #deleted = new Set()

  hasKept = (id) => this.#kept.has(id)
  hasDeleted = (person, id) => this.#deleted.has(`${person}/${id}`)

  /** Wraps the making of a step. `kind` is `undo` for a redo too, `retry`, a command's name, or nothing. */
  step(person, scene, kind, make) {
    const screen = this.#screens.get(person) ?? new Screen()
    this.#screens.set(person, screen)
    screen.look(scene, 'someone else', ++this.turn)
    const before = screen.record.state
    make()
    if (kind === 'undo' || kind === 'retry') screen.undoTurns.push(this.turn)
    if (kind === 'undo') screen.record.checkTakeBack(scene, person)
    if (kind === 'retry') screen.record.checkOwnFieldsOnly(new State(scene, before), person)
    screen.look(scene, person, this.turn)
    const { state } = screen.record
    this.#noteTakenAway(scene, state)
    if (kind === 'paste') this.#noteLeftBehind(scene, state, before)
    for (const [id, { fields }] of before.entities) {
      const isTrashed = !fields.has('trashed') && state.fieldsOf(id)?.has('trashed')
      if (isTrashed || (before.isAlive(id) && !state.isAlive(id))) this.#deleted.add(`${person}/${id}`)
    }
  }

  /** For a change to the server's scene that these rules do not bind. */
  note(scene, person = undefined) {
    const [before, after] = this.#server.advance(scene, person)
    if (person !== undefined) this.#noteTakenAway(scene, after)
    return [before, after]
  }

  /** Parts that are pasted without their model get a root that has no others. */
  #noteLeftBehind(scene, state, before) {
    const pasted = [...state.entities].filter(([id]) => !before.entities.has(id))
    for (const [root] of pasted) {
      const paths = pasted.flatMap(([, { content }]) => (content.model === root ? String(content.path) : []))
      for (const { path } of fileOf(scene, root)?.nodes ?? [])
        if (!paths.includes(String(path))) this.#takenAway.add(path.at(-1)[0])
    }
  }

  #noteTakenAway(scene, state) {
    for (const [id, { content }] of state.entities) {
      if (content.kind !== 'part') continue
      const hasNode = fileOf(scene, content.model)?.nodes.some(({ path }) => String(path) === String(content.path))
      // A part that goes into a prefab without its model gets a root that has no other parts.
      const isBare = ![...state.entities.values()].some((each) => each.parent === content.model)
      const isNew = !this.#modelsOfParts.has(id) && state.isMember(content.model) && isBare
      if (isNew || (this.#modelsOfParts.get(id) ?? content.model) !== content.model)
        for (const { path } of CARS.flatMap(({ nodes }) => nodes)) this.#takenAway.add(path[0][0])
      this.#modelsOfParts.set(id, content.model)
      const line = state.lineOf(id) ?? []
      const isOut = !line.includes(content.model)
      const isDeleted = line.slice(0, line.indexOf(content.model)).some((each) => state.fieldsOf(each).has('trashed'))
      if (isOut || (isDeleted && hasNode)) this.#takenAway.add(content.path.at(-1)[0])
    }
  }

  /** The room has taken a message that was sent in some turn. */
  checkEdit(scene, person, turn) {
    const screen = this.#screens.get(person)
    const [before, after] = this.note(scene, person)
    const hasUndo = screen.undoTurns.some((each) => each > screen.heardTurn && each <= turn)
    screen.heardTurn = turn
    const hasChanged = (id) => after.entities.get(id) !== before.entities.get(id)
    const knew = (id, field) => {
      const json = before.fieldsOf(id).get(field)
      return (
        json === undefined ||
        before.follows(id, field) ||
        // Nobody chooses which root and node a model's part is drawn from.
        (after.isPart(id) && field.startsWith('contents') && after.follows(id, field)) ||
        screen.hadShown(fact(id, field, json), turn) ||
        // The room may put a step's entity elsewhere than the step said.
        this.#server.hasWritten(person, id, field, json)
      )
    }

    for (const id of after.entities.keys()) {
      // What a prefab gives its instances, or takes from them, is held to rule 5 instead.
      if (after.isMember(id) && (!before.entities.has(id) || (before.isAlive(id) && isGivenUp(scene, id)))) continue
      // The author of a copy may have taken out a member whose part the prefab no longer had.
      if (!before.entities.has(id) && screen.partsShownFor(id).some((part) => isGone(scene, part))) continue
      // A member that overrides nothing is nobody's work, and goes unseen with what it is in.
      if ((before.onlyFollows(id) || after.onlyFollows(id)) && !after.isAlive(after.parentOf(id))) continue
      // The server retires the parts of a model that has become something else.
      const model = after.entities.get(after.entities.get(id).content.model)
      if (model && model.content.kind !== 'model') continue
      // A new part goes with a model that its prefab has given up.
      const { model: root } = after.entities.get(id).content
      if (model && !before.entities.has(id) && after.isMember(root) && !after.isAlive(root)) continue
      const [wasAlive, isNew] = [before.isAlive(id), !before.entities.has(id)]
      // It may have been kept under another parent, by this edit or by an ungroup that its author had yet to see.
      const staysPut = () => after.isAlive(id) && after.hasInSamePlace(id, before)
      // One message may have an undo that leaves it in place, and then a move of what it is in.
      const isCarriedOn = () => hasUndo && after.lineOf(id)?.slice(1).some(hasChanged)
      // Or a move of what it was in, and then a deletion that spares it.
      const hasMoved = (each) => differing(before.fieldsOf(each), after.fieldsOf(each)).some(isOfPlacement)
      const isCarriedOff = () =>
        before.parentOf(id) && !after.isAlive(before.parentOf(id)) && before.lineOf(id).slice(1).some(hasMoved)
      const wasSeenBeforeKept = () =>
        screen.hadShownInDeletedParent(id, before) && screen.hadShownInPlace(id, before, turn)
      const isRestated = (field) =>
        isOfPlacement(field) && (staysPut() || isCarriedOff() || isCarriedOn() || wasSeenBeforeKept())
      if (wasAlive && after.isAlive(id)) {
        const unseen = differing(before.fieldsOf(id), after.fieldsOf(id)).filter((field) => !knew(id, field))
        if (!unseen.every(isRestated)) broken(1, `${person} overwrote the ${unseen} of ${id} without having seen it`)
        if (screen.hadShownInDeletedParent(id, before)) this.#kept.add(id)
      } else if (wasAlive) {
        const unseen = [...before.fieldsOf(id).keys()].find((field) => !knew(id, field) && !isRestated(field))
        if (unseen) broken(2, `${person} deleted ${id} without having seen its ${unseen}`)
      }

      const isOfPurgedModel = after.isPart(id) && !after.entities.has(after.entities.get(id).content.model)
      if (
        (wasAlive || isNew) &&
        !after.isAlive(id) &&
        !isOfPurgedModel &&
        !screen.hadShown(fact(id, 'life', false), turn)
      )
        broken(3, `${person} put ${id} in something deleted, and it is gone`)
      const parent = after.parentOf(id)
      const isKept =
        parent !== before.parentOf(id) &&
        !after.follows(id, 'placements.parent') &&
        !screen.hadShown(fact(id, 'placements.parent', JSON.stringify(parent)), turn)
      const isStill = parent === null || !after.lineOf(parent).some(hasChanged)
      if (isKept) this.#kept.add(id)
      // What comes back from the trash is where the last person to move it left it.
      const wasMovedInTrash =
        !wasAlive && !isNew && [...before.fieldsOf(id).keys()].some((field) => isOfPlacement(field) && !knew(id, field))
      if (
        isKept &&
        !wasMovedInTrash &&
        !(wasAlive && isCarriedOff()) &&
        isStill &&
        after.isAlive(id) &&
        !after.hasInSamePlace(id, before) &&
        !screen.hadShownInPlace(id, after, turn)
      )
        broken(3, `${id} was kept, but not where ${person} saw it`)
    }
  }

  checkRevert(scene, person, by) {
    this.#server.checkTakeBack(scene, person)
    this.note(scene, by)
  }

  /** Once all is at rest. */
  checkCopies(scene) {
    for (const fault of faultsOfInstances(scene)) broken(5, fault)
    this.#checkModels(scene)
  }

  #checkModels(scene) {
    const state = new State(scene)
    const living = state.living().map((id) => ({ id, ...state.entities.get(id).content }))
    const parts = living.filter(({ kind }) => kind === 'part')
    for (const { id, model, path } of parts) {
      if (!fileOf(scene, model)?.nodes.some((node) => String(node.path) === String(path)))
        broken(5, `${id} is a part that its file lacks: ${path}`)
    }
    for (const { id } of living.filter(({ kind }) => kind === 'model')) {
      for (const { path } of fileOf(scene, id).nodes) {
        const isThere = parts.some((part) => part.model === id && String(part.path) === String(path))
        if (!isThere && !path.some(([name]) => this.#takenAway.has(name)))
          broken(5, `${id} lacks ${path}, which nobody has deleted`)
      }
    }
  }
}
