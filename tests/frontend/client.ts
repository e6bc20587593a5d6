// A typed client, on types generated from the OpenAPI document. It finishes a game of each kind.
import createClient from "openapi-fetch";
import type { components, paths } from "./generated/schema.js";

type Schemas = components["schemas"];
const api = createClient<paths>({ baseUrl: process.argv[2] });

function answer<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (!data) throw new Error(error?.detail);
  return data;
}

function withDefaults<Command>([primary]: Schemas["Action"][]): Command {
  const fields = primary.fields.map((field) => [field.name, field.default]);
  return { type: primary.type, ...Object.fromEntries(fields) };
}

async function blankSlate() {
  const body = { seed: "typed", options: { reserve: 8 } };
  let session = answer(await api.POST("/v1/games/blank-slate/sessions", { body }));
  let dice = 0;
  while (session.status === "playing") {
    const played = answer(
      await api.POST("/v1/games/blank-slate/sessions/{id}/commands", {
        params: { path: { id: session.id }, header: { "If-Match": `"${session.version}"` } },
        body:
          session.state.phase === "waking"
            ? { type: "wake", starting_trait: "Typed" }
            : withDefaults<Schemas["BlankSlateCommand"]>(session.actions),
      }),
    );
    for (const event of played.events)
      if (event.type === "pool_rolled") dice += event.data.reduced.length;
    session = played.session;
  }
  return { ending: session.ending?.kind, trait: session.state.traits[2].name, dice };
}

async function sixFeetUnder() {
  let session = answer(
    await api.POST("/v1/games/six-feet-under/sessions", { body: { seed: "typed" } }),
  );
  let beats = 0;
  while (session.status === "playing") {
    const played = answer(
      await api.POST("/v1/games/six-feet-under/sessions/{id}/commands", {
        params: { path: { id: session.id } },
        body: withDefaults<Schemas["SixFeetUnderCommand"]>(session.actions),
      }),
    );
    beats += played.events.filter((event) => event.type === "beat_advanced").length;
    session = played.session;
  }
  return { ending: session.ending?.kind, sequence: session.state.sequence, beats };
}

// @ts-expect-error One game's command is no command of the other.
export const mixedUp: Schemas["SixFeetUnderCommand"] = { type: "wake" };

console.log(JSON.stringify([await blankSlate(), await sixFeetUnder()]));
