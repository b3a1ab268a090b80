// The model's own idea of a line of play, which owes nothing to the code under test.

/** From the pieces of a game, in order. */
export const lineOf = (pieces) => ({
  first: pieces[0].played,
  boards: Object.fromEntries(pieces.map(({ played, board }) => [played, `${board}`])),
  moves: pieces.map(({ moves }) => moves).join(""),
});

/** Whether `line` goes on from `other`, as far back as both reach. */
export function continues(line, other) {
  const from = Math.max(line.first, other.first);
  const [ours, theirs] = [line, other].map(({ first, moves }) => moves.slice(2 * (from - first)));
  return !!theirs && line.boards[from] === other.boards[from] && ours.startsWith(theirs);
}

export const holds = (line, other) => line.first <= other.first && continues(line, other);

/** The lines that each person has played or imported, and has not taken back. */
export class Promised {
  #lines = new Map();

  of(person) {
    return this.#lines.get(person) ?? [];
  }

  add(person, line) {
    if (!line.moves || this.of(person).some((each) => holds(each, line))) return;
    this.release(person, (each) => holds(line, each));
    this.#lines.set(person, [...this.of(person), line]);
  }

  release(person, isReleased) {
    const kept = this.of(person).filter((each) => !isReleased(each));
    this.#lines.set(person, kept);
  }
}
