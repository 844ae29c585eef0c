import "./history.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { call } from "../api/http";
import type { DeckRecord, History, Tally, VersionRecord } from "../api/protocol";
import { useSite } from "../api/site";
import { ElementIcons } from "../card/Element";
import { cardName } from "../card/words";
import { formatList, formatMoment } from "../language/format";
import { said } from "../language/said";
import { rich, t } from "../language/t";
import { term } from "../language/terms";
import { queryParam, useAddress } from "../shell/navigate";
import { Page } from "../shell/Page";
import { Button } from "../ui/Button";
import { type Column, DataTable } from "../ui/DataTable";
import { Segments, Select } from "../ui/forms";
import { Loaded, useLoad } from "../ui/load";
import { percent } from "../ui/percent";
import { copy } from "../ui/share";
import { ratingText } from "./RankedPage";

type Results = Pick<History, "total" | "first" | "second">;

const games = ({ wins, losses, draws }: Tally) => wins + losses + draws;
const score = ({ wins, losses, draws }: Tally) => `${wins}–${losses}${draws ? `–${draws}` : ""}`;
const rate = (tally: Tally) => percent(tally.wins / games(tally));
const archetype = (elements: string[]) => elements.map(term).join(" / ");

/** A deck with no name of its own is called by its Elements. */
function nameOf({ name, elements = [] }: DeckRecord): string {
  return name === elements.join("/") ? archetype(elements) || t("Unnamed deck") : name;
}

function Score({ tally }: { tally: Tally }) {
  if (games(tally) === 0) return <span class="muted">–</span>;
  return (
    <span class="tally">
      <b>{score(tally)}</b> <span class="muted">{rate(tally)}</span>
    </span>
  );
}

interface BreakdownProps<Row> {
  title: string;
  head: string;
  rows: Row[];
  name: Column<Row>["cell"];
  children?: ComponentChildren;
}

/** A table of results, in all and by who went first. */
function Breakdown<Row extends Results>({ title, head, rows, name, children }: BreakdownProps<Row>) {
  return (
    <section class="panel history">
      <h2>{title}</h2>
      <DataTable
        label={title}
        rows={rows}
        columns={[
          { head, cell: name },
          { head: t("history|In all"), number: true, cell: (row) => <Score tally={row.total} /> },
          { head: t("Going first"), number: true, cell: (row) => <Score tally={row.first} /> },
          { head: t("Going second"), number: true, cell: (row) => <Score tally={row.second} /> },
        ]}
      />
      {children}
    </section>
  );
}

function Summary({ total, first, second }: Results) {
  const line = (tally: Tally) => ({ score: score(tally), rate: rate(tally) });
  if (games(total) === 0) return <p>{t("No such games yet.")}</p>;
  return (
    <div class="history-summary">
      <p>{rich("In all: <b>{score}</b>, {rate} won.", { score: score(total), rate: rate(total) })}</p>
      {games(first) > 0 && <p>{rich("Going first: <b>{score}</b>, {rate} won.", line(first))}</p>}
      {games(second) > 0 && <p>{rich("Going second: <b>{score}</b>, {rate} won.", line(second))}</p>}
    </div>
  );
}

/** Narrows the page to a row's games, or widens it again. */
function Pick({ picked, onPick, children }: { picked: boolean; onPick: () => void; children: ComponentChildren }) {
  return (
    <button type="button" class="history-pick" aria-pressed={picked} onClick={onPick}>
      {children}
    </button>
  );
}

function Changes({ version }: { version: VersionRecord }) {
  const changes = version.changes?.map(
    ({ code, name = "", copies }) =>
      `${copies > 0 ? "+" : "−"}${Math.abs(copies)} ${cardName({ code, name })} (${code})`,
  );
  return (
    <p class="muted small">
      <span translate={false}>{formatList(changes ?? [])}</span>{" "}
      <Button kind="quiet" size="small" onClick={() => copy(version.list)}>
        {t("Copy this list")}
      </Button>
    </p>
  );
}

/** Whom the page opens on: people, unless all of one's games were against the computer. */
async function usualOpponents(): Promise<string> {
  const played = async (against: string) => games((await call("GET /api/history", { against })).total) > 0;
  return !(await played("people")) && (await played("computer")) ? "computer" : "people";
}

export function HistoryPage() {
  const opening = useLoad(async () => queryParam("against") || (await usualOpponents()), []);
  return (
    <Page
      title={t("Your history")}
      lead={t("Your finished games, by deck and version, opposing archetype, format and who went first.")}
    >
      <Loaded from={opening}>{(against) => <Tables against={against} />}</Loaded>
    </Page>
  );
}

function Tables({ against }: { against: string }) {
  const opponents = useSignal(against);
  const format = useSignal(queryParam("format"));
  const deck = useSignal(queryParam("deck"));
  const version = useSignal(queryParam("version"));
  const formats = useSite()?.formats ?? [];
  const titleOf = (name: string) => said(formats.find((f) => f.name === name)?.title ?? name);
  const query = { against: opponents.value, format: format.value, deck: deck.value, version: version.value };
  useAddress(query);
  const history = useLoad(() => call("GET /api/history", query), Object.values(query));
  const pickDeck = (key: string) => {
    deck.value = key === deck.value ? "" : key;
    version.value = "";
  };
  const pickVersion = (id: string) => {
    version.value = id === version.value ? "" : id;
  };

  const show = (h: History) => {
    const picked = h.decks?.find((d) => d.key === deck.value);
    const decks = picked ? [picked] : h.decks;
    return (
      <>
        {h.ratings?.map((r) => (
          <p key={r.format}>
            {rich("{format} rating: <b>{rating}</b> after {n, plural, one {# match} other {# matches}}", {
              format: titleOf(r.format),
              rating: ratingText(r),
              n: r.matches,
            })}
          </p>
        ))}
        {deck.value && (
          <div class="notice row spread">
            {version.value ? t("Only one version of one deck is counted.") : t("Only one deck is counted.")}
            <Button size="small" onClick={() => pickDeck(deck.value)}>
              {t("Show every deck")}
            </Button>
          </div>
        )}
        <Summary {...h} />
        {decks && (
          <Breakdown
            title={t("By deck")}
            head={t("Deck")}
            rows={decks}
            name={(d) => (
              <Pick picked={d === picked} onPick={() => pickDeck(d.key)}>
                <ElementIcons elements={d.elements ?? []} /> <span translate={false}>{nameOf(d)}</span>
              </Pick>
            )}
          >
            {!picked && <p class="muted small">{t("Choose a deck to see its versions and its own matchups.")}</p>}
          </Breakdown>
        )}
        {h.versions && (
          <Breakdown
            title={t("By version")}
            head={t("First played")}
            rows={h.versions}
            name={(v) => (
              <>
                <Pick picked={v.id === version.value} onPick={() => pickVersion(v.id)}>
                  {formatMoment(v.since)}
                </Pick>
                <Changes version={v} />
              </>
            )}
          >
            {h.olderVersions && <p class="muted small">{t("Only the versions that you played last are listed.")}</p>}
          </Breakdown>
        )}
        {h.archetypes && (
          <Breakdown
            title={t("By opposing archetype")}
            head={t("history|Against")}
            rows={h.archetypes}
            name={({ elements }) =>
              elements ? (
                <>
                  <ElementIcons elements={elements} /> {archetype(elements)}
                </>
              ) : (
                t("A closed list")
              )
            }
          />
        )}
        {h.formats && (
          <Breakdown title={t("By format")} head={t("Format")} rows={h.formats} name={(f) => titleOf(f.format)} />
        )}
      </>
    );
  };

  return (
    <>
      <div class="columns">
        <Segments
          label={t("history|Against")}
          value={opponents}
          options={[
            ["people", t("People")],
            ["computer", t("The computer")],
          ]}
        />
        <Select
          label={t("Format")}
          value={format}
          options={[["", t("Every format")], ...formats.map((f) => [f.name, titleOf(f.name)] as const)]}
        />
      </div>
      <Loaded from={history}>{show}</Loaded>
    </>
  );
}
