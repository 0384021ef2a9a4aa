import type { ClockTable } from "../../api.gen";

/** A pile, and a depth in it. */
export type Place = readonly [number, number];

/** One card, and where it lies at some moment. */
export interface Card {
  face: string;
  suit: string;
  red: boolean;
  /** Where it was dealt. */
  home: Place;
  pile: number;
  /** From the top of its pile if it is face down; in order of arrival if it is face up. */
  depth: number;
  up: boolean;
  /** It is the card last turned. */
  latest: boolean;
}

const signs: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** The cards as they were dealt, pile after pile. Those that came without a suit are given one, for the look. */
export function dealtCards(table: ClockTable): Card[] {
  const seen = table.faces.map(() => 0);
  const spanish = table.suits.flat().some((letter) => letter !== "" && !(letter in signs));
  return table.deal.flatMap((ranks, pile) =>
    ranks.map((rank, depth) => {
      const nth = (seen[rank] = (seen[rank] ?? 0) + 1);
      const letter = table.suits[pile]?.[depth] || "SHCD".charAt((nth + rank) % 4);
      return {
        face: table.faces[rank] ?? "",
        // The selector keeps a phone from drawing the sign as an emoji.
        suit: spanish ? letter.toLowerCase() : `${signs[letter] ?? ""}\ufe0e`,
        red: (spanish ? "OC" : "DH").includes(letter),
        home: [pile, depth],
        pile,
        depth,
        up: false,
        latest: false,
      };
    }),
  );
}

export const samePlace = (a: Place, b: Place) => a[0] === b[0] && a[1] === b[1];

/** The cards after the first moves of the game, in the same order as they were dealt. */
export function cardsAfter(table: ClockTable, moves: number): Card[] {
  const cards = dealtCards(table);
  const faceDownAt = (place: Place) => cards.find((card) => !card.up && samePlace([card.pile, card.depth], place));
  table.moves.slice(0, moves).forEach((move, i) => {
    const card = faceDownAt([move.pile, move.depth]);
    const king = move.king && faceDownAt(move.king);
    if (!card) return;
    if (king) Object.assign(king, { pile: move.pile, depth: move.depth });
    const depth = cards.filter((other) => other.up && other.pile === move.card).length;
    Object.assign(card, { pile: move.card, depth, up: true, latest: i === moves - 1 });
  });
  return cards;
}

export const cardName = (card: Card | undefined) => (card ? card.face + card.suit : "");
