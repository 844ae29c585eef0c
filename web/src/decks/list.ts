import { call } from "../api/http";
import type { DeckReading, ListedCard, UnreadLine } from "../api/protocol";
import { t } from "../language/t";
import type { Cards } from "./catalogue";

/** Copies by code. */
export type Counts = Record<string, number>;

/** A deck being built: its cards, and the lines of an import that the player has yet to settle. */
export interface List {
  cards: Counts;
  unread: UnreadLine[];
  /** An import's sideboard, until the player has said what becomes of it. */
  aside?: Counts;
}

/** The copies of one card. */
export interface Stack {
  card: ListedCard;
  count: number;
}

export const emptyList: List = { cards: {}, unread: [] };

/** Has the server read a deck file, a pasted list or a link, and judge it. */
export function readDeck(source: string | Blob, format = ""): Promise<DeckReading> {
  return call("POST /api/decks/read", { format, body: new Blob([source]) });
}

export function listOf(reading: DeckReading): List {
  return { cards: reading.cards, unread: reading.unread ?? [], aside: reading.aside };
}

/** A line as its player wrote it, without the mark that `textOf` gives it. */
export function wordsOf(line: UnreadLine): string {
  return line.text.replace(/^\?\? /, "");
}

/** The list as text that reads back to itself, unsettled lines too. */
export function textOf({ cards, unread }: List): string {
  const lines = Object.keys(cards)
    .sort()
    .map((code) => `${cards[code]} ${code}`);
  return [...lines, ...unread.map((line) => `?? ${wordsOf(line)}`)].join("\n");
}

export function withCopies(list: List, code: string, more: number): List {
  const { [code]: had = 0, ...others } = list.cards;
  return { ...list, cards: had + more > 0 ? { ...others, [code]: had + more } : others };
}

/** The cards by cost and name. */
export function stacksOf(counts: Counts, cards: Cards): Stack[] {
  return Object.entries(counts)
    .flatMap(([code, count]) => {
      const card = cards.byCode.get(code);
      return card ? [{ card, count }] : [];
    })
    .sort((a, b) => a.card.cost - b.card.cost || a.card.name.localeCompare(b.card.name));
}

export function total(stacks: Stack[], which: (card: ListedCard) => unknown = () => true): number {
  return stacks.reduce((sum, stack) => sum + (which(stack.card) ? stack.count : 0), 0);
}

export function mainOf(stacks: Stack[]): Stack[] {
  return stacks.filter((stack) => !stack.card.limitBreak);
}

export function copiesOf(stacks: Stack[]): ListedCard[] {
  return stacks.flatMap(({ card, count }) => Array<ListedCard>(count).fill(card));
}

export const typeHeadings: Record<string, string> = {
  Forward: t("Forwards"),
  Backup: t("Backups"),
  Summon: t("Summons"),
  Monster: t("Monsters"),
};

/** The parts of a deck list that hold any cards, under their headings. */
export function sections(stacks: Stack[]): [title: string, stacks: Stack[]][] {
  const part = ({ card }: Stack) => (card.limitBreak ? "LB" : card.type);
  return Object.entries({ ...typeHeadings, LB: t("LB deck") })
    .map(([key, title]): [string, Stack[]] => [title, stacks.filter((stack) => part(stack) === key)])
    .filter(([, held]) => held.length > 0);
}

/** What was added to one list, or with a negative count taken from it, to make another. */
export function difference(from: Counts, to: Counts): Counts {
  const changes = Object.keys({ ...from, ...to }).map((code) => [code, (to[code] ?? 0) - (from[code] ?? 0)] as const);
  return Object.fromEntries(changes.filter(([, change]) => change !== 0));
}
