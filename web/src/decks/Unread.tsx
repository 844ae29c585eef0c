import type { UnreadLine } from "../api/protocol";
import { Card } from "../card/Card";
import { said } from "../language/said";
import { rich, t } from "../language/t";
import { Button } from "../ui/Button";
import type { Cell } from "../ui/cell";
import type { Cards } from "./catalogue";
import { type List, withCopies, wordsOf } from "./list";

/** The first line of an import that names no single card, with the cards that it may mean. */
export function Unread({ list, cards }: { list: Cell<List>; cards: Cards }) {
  const { unread } = list.value;
  const line = unread[0];
  if (!line) return null;
  const settle = (rest: UnreadLine[], code?: string) => {
    const next = { ...list.value, unread: rest };
    list.value = code ? withCopies(next, code, line.count || 1) : next;
  };
  return (
    <section class="panel deck-unread" aria-label={t("Lines to settle")}>
      <p>
        {rich("<b>Line {line}: “{text}”</b> was not understood: {reason}.", {
          line: line.line,
          text: wordsOf(line),
          reason: said(line.reason, line.phrase),
        })}{" "}
        {line.options && t("Which card is it?")}
      </p>
      <div class="card-grid">
        {line.options?.map((code) => {
          const card = cards.byCode.get(code);
          return (
            card && (
              <Card
                key={code}
                card={card}
                label={t("It is {name}, {code}", { name: card.name, code })}
                onClick={() => settle(unread.slice(1), code)}
              />
            )
          );
        })}
      </div>
      <div class="row">
        <Button size="small" onClick={() => settle(unread.slice(1))}>
          {t("Leave the line out")}
        </Button>
        {unread.length > 1 && (
          <Button size="small" onClick={() => settle([...unread.slice(1), line])}>
            {t("Later")}
          </Button>
        )}
        <span class="muted small">{t("{count} to settle", { count: unread.length })}</span>
      </div>
    </section>
  );
}
