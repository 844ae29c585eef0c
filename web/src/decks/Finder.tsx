import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ListedCard } from "../api/protocol";
import { t } from "../language/t";
import { Button } from "../ui/Button";
import { useUnsent } from "../ui/unsent";
import type { Cards } from "./catalogue";
import { type FilterState, Filters, useFilters } from "./Filters";
import type { Counts } from "./list";
import { Results } from "./Results";
import { type Entry, search } from "./search";

const collator = new Intl.Collator();
const setOf = (card: ListedCard) => Number.parseInt(card.code, 10) || 0;

const orders: Record<FilterState["order"]["value"], (a: ListedCard, b: ListedCard) => number> = {
  newest: (a, b) => setOf(b) - setOf(a),
  cost: (a, b) => a.cost - b.cost,
  power: (a, b) => (b.power ?? 0) - (a.power ?? 0),
  name: (a, b) => collator.compare(a.name, b.name),
};

interface FinderProps {
  cards: Cards;
  format: string;
  held: Counts;
  /** If given, only these cards are offered. */
  pool?: Counts;
  onChange: (card: ListedCard, more: number) => void;
}

/** The search and its results. A click adds a copy. */
export function Finder({ cards, format, held, pool, onChange }: FinderProps) {
  const query = useUnsent(pool ? "pool search" : "search", "");
  const filters = useFilters(pool ? "pool filters" : "filters", pool ? "cost" : "newest");
  const controls = useMemo(() => <Filters state={filters} cards={cards} />, [filters, cards]);
  const order = filters.order.value;
  const legalOnly = filters.legalOnly.value;
  const entries = useMemo(() => {
    const offered = ({ card }: Entry) => (pool ? pool[card.code] : !legalOnly || !card.barred?.includes(format));
    return cards.entries.filter(offered).sort((a, b) => orders[order](a.card, b.card));
  }, [cards, pool, format, legalOnly, order]);
  const terms = `${filters.terms.value} ${query.value}`.trim();
  const found = useMemo(() => search(entries, terms), [entries, terms]);
  // A banned or custom card that is searched for must not seem to be missing.
  const illegal = useMemo(
    () => (found.length === 0 && !pool ? search(cards.entries, terms).length : 0),
    [found, cards, pool, terms],
  );
  const showIllegal = () => {
    filters.legalOnly.value = false;
  };
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!pool && matchMedia("(pointer: fine)").matches) box.current?.focus({ preventScroll: true });
  }, []);
  const clear = () => {
    query.value = "";
    filters.clear();
  };
  return (
    <section class="stack finder" aria-label={t("Cards")}>
      <label class="row">
        <span class="field-label sr-only">{t("Search cards")}</span>
        <input
          ref={box}
          class="grow"
          type="search"
          placeholder={t("Search by name, text, Job or code")}
          maxLength={200}
          value={query.value}
          onInput={(e) => {
            query.value = e.currentTarget.value;
          }}
          onKeyDown={(e) => e.key === "Enter" && terms && found[0] && onChange(found[0], e.shiftKey ? -1 : 1)}
        />
      </label>
      {controls}
      <div class="row finder-count">
        <span class="muted small" role="status">
          {legalOnly && !pool && entries.length < cards.entries.length
            ? t("{n, plural, one {{n} card} other {{n} cards}} legal in the format", { n: found.length })
            : t("{n, plural, one {{n} card} other {{n} cards}}", { n: found.length })}
        </span>
        {illegal > 0 && (
          <Button size="small" onClick={showIllegal}>
            {t("Show {n, plural, one {# card that is} other {# cards that are}} not legal", { n: illegal })}
          </Button>
        )}
        {terms && (
          <Button kind="quiet" size="small" onClick={clear}>
            {t("search|Clear")}
          </Button>
        )}
      </div>
      <Results found={found} held={held} pool={pool} onChange={onChange} />
    </section>
  );
}
