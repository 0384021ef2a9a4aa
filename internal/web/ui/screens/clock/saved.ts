import { isRecord, stored } from "../../kit";

/** The deal on the table. Its text is empty until the first one is dealt. */
export interface Dealt {
  text: string;
  ranks: number;
  watch: boolean;
}

/** The decks that fit a clock face: the usual one, and the Spanish one of 40. */
export const deckRanks = [13, 10] as const;

const isDeck = (ranks: unknown): ranks is number => deckRanks.some((known) => known === ranks);

export const dealt = stored<Dealt>({
  key: "clock",
  version: 1,
  initial: { text: "", ranks: 13, watch: false },
  read: (value) =>
    isRecord(value) && typeof value.text === "string" && isDeck(value.ranks)
      ? { text: value.text, ranks: value.ranks, watch: value.watch === true }
      : undefined,
});

/** A link carries the deal itself, with dots between its cards and dashes between its piles. */
export function linkOf({ text, ranks, watch }: Dealt): string {
  const deal = text.slice(2, -2).replaceAll("],[", "-").replaceAll(",", ".");
  return `#/clock?deal=${deal}&ranks=${ranks}${watch ? "&watch" : ""}`;
}

export function fromLink(query: URLSearchParams): Dealt | undefined {
  const deal = query.get("deal");
  if (deal === null) return undefined;
  const ranks = Number(query.get("ranks"));
  return {
    text: `[[${deal.replaceAll(".", ",").replaceAll("-", "],[")}]]`,
    ranks: isDeck(ranks) ? ranks : 13,
    watch: query.has("watch"),
  };
}
