import "./draft.css";
import { useEffect } from "preact/hooks";
import { call } from "../api/http";
import { changer, useLive } from "../api/live";
import type { Draft } from "../api/protocol";
import { Usher } from "../events/Usher";
import { sentences } from "../language/format";
import { t } from "../language/t";
import { Page } from "../shell/Page";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Invite } from "../ui/Invite";
import { Loaded } from "../ui/load";
import { Confirm } from "../ui/Opener";
import { useUnsent } from "../ui/unsent";
import { Building } from "./Building";
import { type DraftDesk, nameAt } from "./draft";
import { Picking } from "./Picking";
import { cubeSource } from "./SourceFields";

function titleOf(draft: Draft): string {
  const source = draft.source === cubeSource ? t("Cube") : draft.source;
  return draft.kind === "sealed" ? t("{source} sealed", { source }) : t("{source} draft", { source });
}

export function DraftPage({ id }: { id: string }) {
  const live = useLive(
    (seen, signal) => call("GET /api/drafts/{id}", { id, seen }, signal),
    [id],
    () => 150,
  );
  const draft = live.data;
  return (
    <Page
      title={draft ? titleOf(draft) : t("Draft")}
      wide={draft && draft.phase !== "seating" && draft.seat >= 0}
      actions={
        draft?.event && (
          <a class="button" href={`/events/${draft.event}`}>
            {t("Back to the event")}
          </a>
        )
      }
    >
      {draft && live.error && (
        <p class="notice bad" role="status">
          {sentences(live.error, t("Trying again…"))}
        </p>
      )}
      {draft && <LostSeat draft={draft} />}
      {draft?.event && <Usher event={draft.event} />}
      <Loaded from={live}>{(draft) => <Phase desk={{ draft, send: changer(live, { id }) }} />}</Loaded>
    </Page>
  );
}

/** Tells someone who had a seat why their cards have gone. */
function LostSeat({ draft }: { draft: Draft }) {
  const seated = useUnsent(`seat in ${draft.id}`, false);
  useEffect(() => {
    if (draft.seat >= 0) seated.value = true;
  }, [seated, draft.seat]);
  if (draft.seat >= 0 || !seated.value) return null;
  return (
    <p class="notice" role="status">
      {t("You no longer have a seat here: you left it, or were removed from it.")}
    </p>
  );
}

function Phase({ desk }: { desk: DraftDesk }) {
  const { phase, seat } = desk.draft;
  if (phase === "building" && seat >= 0)
    return (
      <>
        {desk.draft.seats.some((other, i) => i !== seat && !other.bot) && <Seats desk={desk} />}
        <Building desk={desk} />
      </>
    );
  return (
    <>
      {(phase === "seating" || seat < 0) && <Seats desk={desk} />}
      {phase === "seating" && <Seating desk={desk} />}
      {phase !== "seating" &&
        (seat >= 0 ? (
          <>
            <Picking desk={desk} />
            <Seats desk={desk} />
          </>
        ) : (
          <p class="notice">{t("The packs are open, and only the players see their cards.")}</p>
        ))}
    </>
  );
}

function Seats({ desk: { draft, send } }: { desk: DraftDesk }) {
  const alone = draft.seats.filter((seat) => seat.name && !seat.bot).length < 2;
  return (
    <ol class="draft-seats plain-list" aria-label={t("Seats")}>
      {draft.seats.map((seat, i) => (
        <li key={i} class={classes(i === draft.seat && "mine")}>
          <b class={classes(!seat.name && "muted")}>{nameAt(draft, i) || t("Free seat")}</b>
          {draft.phase === "picking" && (
            <span class="muted small">
              {t("{n, plural, =0 {waiting} one {# pack} other {# packs}}", { n: seat.waiting ?? 0 })}
            </span>
          )}
          {draft.phase === "building" && (
            <span class="muted small">{seat.built ? t("has a deck") : t("seat|building")}</span>
          )}
          {seat.removable && !alone && (
            <Confirm
              label={i === draft.seat ? t("seat|Leave") : t("seat|Remove")}
              title={seat.name}
              size="small"
              kind="quiet"
              warning={
                draft.phase === "seating"
                  ? t("The seat will be free again.")
                  : t("The computer will take over the seat and its cards.")
              }
              onConfirm={() => send("DELETE /api/drafts/{id}/seats/{seat}", { seat: i })}
            />
          )}
        </li>
      ))}
    </ol>
  );
}

function Seating({ desk: { draft, send } }: { desk: DraftDesk }) {
  const free = draft.seats.filter((seat) => !seat.name).length;
  return (
    <section class="panel">
      <div class="row">
        {draft.seat < 0 && (
          <Button kind="primary" size="large" disabled={!free} onClick={() => send("POST /api/drafts/{id}/join")}>
            {t("Take a seat")}
          </Button>
        )}
        {draft.host && (
          <Button kind="primary" size="large" onClick={() => send("POST /api/drafts/{id}/start")}>
            {t("Open the packs")}
          </Button>
        )}
        <span class="muted">
          {draft.host || draft.seat < 0
            ? t("The computer takes every seat that is free at the start.")
            : t("Waiting for the host to open the packs.")}
        </span>
      </div>
      {free > 0 && (
        <>
          <h2>{t("Invite friends")}</h2>
          <Invite path={`/drafts/${draft.id}`} />
        </>
      )}
    </section>
  );
}
