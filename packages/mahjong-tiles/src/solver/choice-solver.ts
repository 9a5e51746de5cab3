import { runLength } from '../board/search';

// A literal is 2 × option for "picked", and one more for "rejected".
const picked = (option: number): number => 2 * option;
const optionOf = (literal: number): number => literal >> 1;
const negated = (literal: number): number => literal ^ 1;

/** At least one of these literals holds. The first two are the watched ones. */
type Clause = number[];

/** Why a literal holds: a clause, the rival option that was picked, or null for a guess. */
type Reason = Clause | number | null;

const CONFLICTS_PER_RUN = 32;
const ACTIVITY_GROWTH = 1.1;
const FIRST_CLAUSE_LIMIT = 2000;

/**
 * Picks exactly one option of every choice, where choices may share options. It is a small SAT
 * solver with clause learning, whose caller judges each full pick and says what must change.
 */
export class ChoiceSolver {
  /** Literals and clauses handled so far. */
  work = 0;
  private readonly holds: Uint8Array;
  private readonly levelOf: Int32Array;
  private readonly reasonOf: Reason[];
  private readonly isMarked: Uint8Array;
  private readonly choicesOf: number[][];
  private readonly watchers: Clause[][];
  private readonly trail: number[] = [];
  private readonly levelStarts: number[] = [];
  private propagated = 0;
  private learnt: Clause[] = [];
  private clauseLimit = FIRST_CLAUSE_LIMIT;
  private readonly lastPick: Int32Array;
  private readonly activity: Float64Array;
  private readonly busiestFirst: number[];
  private bump = 1;
  private run = 0;
  private conflictsLeft = CONFLICTS_PER_RUN;

  /** Each choice lists two or more options, the most promising first. */
  constructor(
    private readonly choices: readonly (readonly number[])[],
    optionCount: number,
  ) {
    this.holds = new Uint8Array(2 * optionCount);
    this.levelOf = new Int32Array(optionCount);
    this.isMarked = new Uint8Array(optionCount);
    this.reasonOf = new Array<Reason>(optionCount).fill(null);
    this.choicesOf = this.reasonOf.map(() => []);
    this.watchers = new Array<null>(2 * optionCount).fill(null).map(() => []);
    this.lastPick = Int32Array.from(choices, (options) => options[0]!);
    this.activity = new Float64Array(choices.length);
    this.busiestFirst = [...choices.keys()];
    choices.forEach((options, choice) => {
      for (const option of options) this.choicesOf[option]!.push(choice);
      this.watch(options.map(picked));
    });
  }

  isRejected(option: number): boolean {
    return this.holds[negated(picked(option))] === 1;
  }

  /** The options that are rejected because of a guess, latest first. */
  rejectedByGuess(): number[] {
    const options: number[] = [];
    for (let at = this.trail.length - 1; at >= (this.levelStarts[0] ?? Infinity); at--) {
      if (this.trail[at]! & 1) options.push(optionOf(this.trail[at]!));
    }
    return options;
  }

  /** Guesses until every choice is made, or until a contradiction has taught it something. */
  advance(): 'complete' | 'learnt' | 'impossible' {
    let conflict = this.propagate();
    for (const choice of this.busiestFirst) {
      if (conflict) break;
      const last = this.lastPick[choice]!;
      if (this.holds[picked(last)]) continue;
      const option = this.isRejected(last)
        ? this.choices[choice]!.find((other) => !this.isRejected(other))!
        : last;
      this.levelStarts.push(this.trail.length);
      this.assign(picked(option), null);
      conflict = this.propagate();
    }
    if (!conflict) return 'complete';
    return this.learnFrom(conflict) ? 'learnt' : 'impossible';
  }

  /** Demands one of these options, all now rejected. Returns false if that cannot be. */
  requireOneOf(options: readonly number[]): boolean {
    return this.learnFrom(options.map(picked));
  }

  private assign(literal: number, reason: Reason): void {
    this.holds[literal] = 1;
    this.levelOf[optionOf(literal)] = this.levelStarts.length;
    this.reasonOf[optionOf(literal)] = reason;
    this.trail.push(literal);
  }

  private watch(clause: Clause): void {
    this.watchers[clause[0]!]!.push(clause);
    this.watchers[clause[1]!]!.push(clause);
  }

  /** Draws every forced conclusion, and returns a broken clause if it meets one. */
  private propagate(): Clause | undefined {
    while (this.propagated < this.trail.length) {
      const literal = this.trail[this.propagated++]!;
      const conflict =
        (literal & 1 ? undefined : this.rejectRivals(optionOf(literal))) ??
        this.visitWatchers(negated(literal));
      if (conflict) return conflict;
    }
    return undefined;
  }

  private rejectRivals(option: number): Clause | undefined {
    for (const choice of this.choicesOf[option]!) {
      this.lastPick[choice] = option;
      for (const rival of this.choices[choice]!) {
        if (rival === option || this.isRejected(rival)) continue;
        if (this.holds[picked(rival)]) return [negated(picked(option)), negated(picked(rival))];
        this.assign(negated(picked(rival)), option);
      }
    }
    return undefined;
  }

  private visitWatchers(failed: number): Clause | undefined {
    const { holds, watchers } = this;
    const clauses = watchers[failed]!;
    this.work += 1 + clauses.length;
    for (let at = clauses.length - 1; at >= 0; at--) {
      const clause = clauses[at]!;
      const other = clause[0]! ^ clause[1]! ^ failed;
      if (holds[other]) continue;
      let next = 2;
      while (next < clause.length && holds[negated(clause[next]!)]) next++;
      if (next === clause.length) {
        if (holds[negated(other)]) return clause;
        this.assign(other, clause);
        continue;
      }
      clause[0] = other;
      clause[1] = clause[next]!;
      clause[next] = failed;
      watchers[clause[1]]!.push(clause);
      clauses[at] = clauses[clauses.length - 1]!;
      clauses.pop();
    }
    return undefined;
  }

  private backtrackTo(level: number): void {
    if (level >= this.levelStarts.length) return;
    this.propagated = this.levelStarts[level]!;
    while (this.trail.length > this.propagated) this.holds[this.trail.pop()!] = 0;
    this.levelStarts.length = level;
  }

  private learnFrom(conflict: Clause): boolean {
    const levelOf = (literal: number): number => this.levelOf[optionOf(literal)]!;
    const level = conflict.reduce((most, literal) => Math.max(most, levelOf(literal)), 0);
    if (level === 0) return false;
    this.backtrackTo(level);
    const clause = this.traceToOneCause(conflict, level);
    clause.sort((a, b) => levelOf(b) - levelOf(a));
    this.backtrackTo(clause.length > 1 ? levelOf(clause[1]!) : 0);
    this.assign(clause[0]!, clause);
    if (clause.length > 1) {
      this.watch(clause);
      this.learnt.push(clause);
    }
    this.reorderChoices();
    if (--this.conflictsLeft === 0) this.restart();
    return true;
  }

  /** Resolves a broken clause until one literal of the latest level is left (the first UIP). */
  private traceToOneCause(conflict: Clause, level: number): Clause {
    const { isMarked, trail } = this;
    const clause: Clause = [];
    let open = 0;
    const mark = (literal: number): void => {
      const option = optionOf(literal);
      if (isMarked[option] || this.holds[literal] || this.levelOf[option] === 0) return;
      isMarked[option] = 1;
      for (const choice of this.choicesOf[option]!) this.activity[choice]! += this.bump;
      if (this.levelOf[option] === level) open++;
      else clause.push(literal);
    };
    conflict.forEach(mark);
    for (let at = trail.length - 1; open > 0; at--) {
      const option = optionOf(trail[at]!);
      if (!isMarked[option]) continue;
      isMarked[option] = 0;
      const reason = this.reasonOf[option]!;
      if (--open === 0) clause.push(negated(trail[at]!));
      else if (typeof reason === 'number') mark(negated(picked(reason)));
      else reason.forEach(mark);
    }
    for (const literal of clause) isMarked[optionOf(literal)] = 0;
    return clause;
  }

  /** Puts first the choices that took part in recent conflicts. */
  private reorderChoices(): void {
    const { activity, busiestFirst } = this;
    for (let at = 1; at < busiestFirst.length; at++) {
      const choice = busiestFirst[at]!;
      let to = at;
      for (; to > 0 && activity[busiestFirst[to - 1]!]! < activity[choice]!; to--) {
        busiestFirst[to] = busiestFirst[to - 1]!;
      }
      busiestFirst[to] = choice;
    }
    this.bump *= ACTIVITY_GROWTH;
    if (this.bump > 1e100) {
      for (const choice of busiestFirst) activity[choice]! /= this.bump;
      this.bump = 1;
    }
  }

  private restart(): void {
    this.backtrackTo(0);
    this.conflictsLeft = CONFLICTS_PER_RUN * runLength(++this.run);
    if (this.learnt.length < this.clauseLimit) return;
    this.clauseLimit *= 1.1;
    this.learnt.sort((a, b) => a.length - b.length);
    const forgotten = new Set(this.learnt.splice(this.learnt.length >> 1));
    this.watchers.forEach((clauses, literal) => {
      this.watchers[literal] = clauses.filter((clause) => !forgotten.has(clause));
    });
  }
}
