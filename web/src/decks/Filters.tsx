import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { CardLanguage } from "../card/CardLanguage";
import { ElementIcon, elements } from "../card/Element";
import { rich, t } from "../language/t";
import { term } from "../language/terms";
import { Button } from "../ui/Button";
import { Checkbox, type Option, Select } from "../ui/forms";
import { useFilling, useUnsent } from "../ui/unsent";
import type { Cards } from "./catalogue";
import { deedNames } from "./labels";

const toggled = ["element", "type", "cost"] as const;
const picked = ["does", "set", "rarity", "category", "job", "is", "power"] as const;

/** The controls' state. Each is a term of the search language, so that there is one way to match a card. */
export interface FilterState {
  toggles: Record<(typeof toggled)[number], Signal<string[]>>;
  picks: Record<(typeof picked)[number], Signal<string>>;
  legalOnly: Signal<boolean>;
  order: Signal<"newest" | "cost" | "name" | "power">;
  terms: ReadonlySignal<string>;
  clear: () => void;
}

function recordOf<Key extends string, T>(keys: readonly Key[], value: (key: Key) => T): Record<Key, T> {
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<Key, T>;
}

/** The controls' state as plain values. */
interface Settings {
  toggles: Record<(typeof toggled)[number], string[]>;
  picks: Record<(typeof picked)[number], string>;
  legalOnly: boolean;
  order: FilterState["order"]["value"];
}

/** Filters that outlast a reload, as the words of the search do. */
export function useFilters(key: string, order: Settings["order"]): FilterState {
  const kept = useUnsent<Settings>(key, {
    toggles: recordOf(toggled, () => []),
    picks: recordOf(picked, () => ""),
    legalOnly: true,
    order,
  });
  const state = useMemo(() => newFilters(kept.peek()), [kept]);
  useFilling(kept, () => ({
    toggles: recordOf(toggled, (name) => state.toggles[name].value),
    picks: recordOf(picked, (name) => state.picks[name].value),
    legalOnly: state.legalOnly.value,
    order: state.order.value,
  }));
  return state;
}

function newFilters(from: Settings): FilterState {
  const toggles = recordOf(toggled, (key) => signal(from.toggles[key]));
  const picks = recordOf(picked, (key) => signal(from.picks[key]));
  const terms = computed(() =>
    [
      ...toggled.map((key) => toggles[key].value.length > 0 && `${key}:${toggles[key].value.join()}`),
      ...picked.map((key) => picks[key].value && `${key}:"${picks[key].value}"`),
    ]
      .filter(Boolean)
      .join(" "),
  );
  const clear = () => {
    for (const key of toggled) toggles[key].value = [];
    for (const key of picked) picks[key].value = "";
  };
  return { toggles, picks, terms, clear, legalOnly: signal(from.legalOnly), order: signal(from.order) };
}

interface TogglesProps {
  label: string;
  value: Signal<string[]>;
  options: Option<string>[];
  /** The options are Elements, and are shown as their icons. */
  icons?: boolean;
}

function Toggles({ label, value, options, icons }: TogglesProps) {
  const toggle = (option: string) => {
    value.value = value.value.includes(option) ? value.value.filter((v) => v !== option) : [...value.value, option];
  };
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map(([option, text]) => (
        <Button
          key={option}
          size="small"
          title={icons ? text : `${label} ${text}`}
          aria-pressed={value.value.includes(option)}
          onClick={() => toggle(option)}
        >
          {icons ? <ElementIcon element={option} /> : text}
        </Button>
      ))}
    </fieldset>
  );
}

const same = (values: readonly string[]) => values.map((value): Option<string> => [value, value]);
const terms = (values: readonly string[]) => values.map((value): Option<string> => [value, term(value)]);
const any = (options: Option<string>[]): Option<string>[] => [["", t("filter|Any")], ...options];

const examples = (
  <span translate={false}>
    <code>job:knight cost&lt;=3</code> <code>does:draw,search</code> <code>cat:vii -is:ex</code>{" "}
    <code>set:12 power&gt;8000</code> <code>"cannot be chosen"</code>
  </span>
);

export function Filters({ state, cards }: { state: FilterState; cards: Cards }) {
  const { toggles, picks } = state;
  const found = (read: (card: Cards["cards"][number]) => string | string[] | undefined) =>
    any(same([...new Set(cards.cards.flatMap((card) => read(card) || []))].sort()));
  const powers = [5, 6, 7, 8, 9, 10].map(
    (n): Option<string> => [`${n}000-99000`, t("{power} or more", { power: n * 1000 })],
  );
  return (
    <>
      <div class="row finder-toggles">
        <Toggles label={t("Element")} value={toggles.element} options={terms(elements)} icons />
        <Toggles label={t("Type")} value={toggles.type} options={terms(["Forward", "Backup", "Summon", "Monster"])} />
        <Toggles
          label={t("Cost")}
          value={toggles.cost}
          options={[["0-1", "1"], ...same([..."23456"]), ["7-99", "7+"]]}
        />
      </div>
      <details>
        <summary>{t("More filters")}</summary>
        <div class="finder-more">
          <Select
            label={t("What it does")}
            value={picks.does}
            options={any(cards.deeds.map((d) => [d.key, deedNames[d.key] ?? d.label]))}
          />
          <Select label={t("cards|Set")} value={picks.set} options={any(same(cards.sets))} />
          <Select label={t("Job")} value={picks.job} options={found((card) => card.jobs)} />
          <Select label={t("Category")} value={picks.category} options={found((card) => card.categories)} />
          <Select label={t("Rarity")} value={picks.rarity} options={found((card) => card.rarity)} />
          <Select label={t("Power")} value={picks.power} options={any(powers)} />
          <Select
            label={t("filter|Mark")}
            value={picks.is}
            options={any([
              ["ex", t("EX Burst")],
              ["lb", t("Limit Break")],
              ["generic", t("Generic")],
              ["multi", t("Multi-Element")],
              ["manual", t("Not automated")],
            ])}
          />
          <Select
            label={t("filter|Order")}
            value={state.order}
            options={[
              ["newest", t("Newest first")],
              ["cost", t("By cost")],
              ["power", t("By power")],
              ["name", t("By name")],
            ]}
          />
          <CardLanguage />
          <Checkbox label={t("Only cards legal in the format")} value={state.legalOnly} />
        </div>
        <p class="muted small finder-help">
          {rich("Or type them: {examples}. Enter adds the first card.", { examples })}
        </p>
      </details>
    </>
  );
}
