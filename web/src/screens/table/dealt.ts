/** The cards that a night has printed and rolled, so that nobody is dealt twice. */
import type { Piece } from "../../pages/kit";
import { atTable, type Work } from "../../work/work";
import type { Character } from "./playerLink";

export interface Rolled {
  game: string;
  /** As they were rolled, since a later change to a list would deal someone else on that card. */
  who: Character & { card: number; seed: string };
}

/** This is stored with the night, so its keys keep their meaning. */
interface Kept {
  /** The card numbers in each download, by deck. */
  printed?: Record<string, number[]>;
  rolled?: Rolled[];
  grit?: number;
}

export const kept = () => atTable.value as Kept;
export const keep = (more: Kept) => void (atTable.value = { ...atTable.value, ...more });

/** Names the deck that a seed deals for a game. */
export const deckOf = ({ game }: Pick<Work, "game">, seed: string) => `${game} ${seed}`;

/** Returns a piece's number in its deck, or 0 if it is not a character's card. */
export const numberOf = (piece: Piece) => Number(/^card (\d+)$/.exec(piece.name)?.[1] ?? 0);
export const cardNumbers = (pieces: Piece[]) => [...new Set(pieces.map(numberOf).filter(Boolean))];

export const rolledFrom = (deck: string) =>
  (kept().rolled ?? [])
    .filter((each) => deckOf(each, each.who.seed) === deck)
    .map(({ who }) => who.card);

/** Notes the cards in a PDF that the GM has downloaded. */
export function notePrinted(from: Work, seed: string, pieces: Piece[]): void {
  const deck = deckOf(from, seed);
  const { printed = {} } = kept();
  const before = printed[deck] ?? [];
  const added = cardNumbers(pieces).filter((number) => !before.includes(number));
  if (added.length) keep({ printed: { ...printed, [deck]: [...before, ...added] } });
}
