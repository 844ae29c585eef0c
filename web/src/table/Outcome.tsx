import { useState } from "preact/hooks";
import type { Result } from "../api/protocol";
import { useScene } from "../board/scene";
import { formatList } from "../language/format";
import { said } from "../language/said";
import { t } from "../language/t";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { Overlay } from "./Overlay";
import { usePlay } from "./play";
import { RatingChange } from "./RatingChange";
import { JoinForm } from "./WaitingRoom";
import { wayBack } from "./wayBack";

/** Who is ready for another game, and who is waited for. */
function Readiness() {
  const { table, away } = usePlay().state;
  const eager = table.players.find((p) => p.ready && !p.bot);
  if (!eager) return null;
  const awaited = table.players.filter((p) => !p.ready && !p.bot).flatMap((p) => p.name ?? []);
  const gone = table.players.find((p, seat) => !p.ready && away?.[seat]);
  const waiting = gone
    ? t("{name} has left the table. The next game begins if they come back and agree.", { name: gone.name })
    : t("Waiting for {name}…", { name: formatList(awaited, "and") });
  return (
    <p class="muted" role="status">
      {eager.you ? waiting : t("{name} is ready to play again.", { name: eager.name })}
    </p>
  );
}

/** The end of a game: who won, the match's score, and what can be done next. */
export function Outcome({ game }: { game: Result }) {
  const { live, state } = usePlay();
  const { names, you } = useScene();
  const [changing, setChanging] = useState(false);
  const { table } = state;
  const result = table.result ?? game;
  const repeated = result.text.startsWith(game.text.slice(0, -1)); // "Ann wins." and "Ann wins the match."
  const between = table.status === "between";
  const headline =
    result.winner < 0
      ? t("No winner")
      : result.winner === you
        ? t("Victory")
        : you >= 0
          ? t("Defeat")
          : t("{name} wins", { name: names[result.winner] });
  const ready = table.players.some((p) => p.ready && p.you);
  const back = wayBack(table.tag);
  return (
    <Overlay
      label={t("The result")}
      back={t("Back to the result")}
      head={<h2 class={classes("outcome", you < 0 ? "named" : result.winner === you && "won")}>{headline}</h2>}
    >
      {!repeated && result.winner === game.winner && <p>{said(game.text, game.phrase)}</p>}
      <p>{said(result.text, result.phrase)}</p>
      {table.rated && table.result && you >= 0 && <RatingChange table={table} />}
      {table.bestOf > 1 && (
        <p class="score">
          {names[0]}{" "}
          <b>
            {table.players[0].wins ?? 0} – {table.players[1].wins ?? 0}
          </b>{" "}
          {names[1]}
        </p>
      )}
      <Readiness />
      {between && state.canReady && state.clock?.left && (
        <p class="muted small">{t("Your clock for the next game runs until you are ready.")}</p>
      )}
      <div class="row">
        {state.canReady && !ready && (
          <Button kind="primary" onClick={() => live.send({ type: "ready" })}>
            {between ? t("Next game") : t("Rematch")}
          </Button>
        )}
        {state.canReady && !between && table.mode === "friend" && (
          <Button onClick={() => setChanging(true)}>{t("Change deck")}</Button>
        )}
        {!between && state.game && (
          <a class="button" href={`/replay/${state.game}`}>
            {t("Watch the replay")}
          </a>
        )}
        {!between && (
          <a class={back ? "button primary" : "button"} href={back?.href ?? "/"}>
            {back?.label ?? t("Start page")}
          </a>
        )}
      </div>
      {changing && (
        <Dialog title={t("Change deck")} onClose={() => setChanging(false)}>
          <JoinForm table={table} submit={t("Bring this deck")} onJoined={() => setChanging(false)} />
        </Dialog>
      )}
    </Overlay>
  );
}
