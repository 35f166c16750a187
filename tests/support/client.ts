import { solveCaptcha } from "#shared/flows/solve-captcha.ts";

/** Calls to a running club, as any HTTP client would make them. */
export function clientFor(port) {
  const origin = `http://localhost:${port}`;

  async function send(method, path, { body, token, key, headers = {} } = {}) {
    const response = await fetch(origin + path, {
      method,
      redirect: "manual",
      body: body === undefined ? undefined : JSON.stringify(body),
      headers: {
        ...(body !== undefined && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(key && { "idempotency-key": key }),
        ...headers,
      },
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  /** `api("GET /me", { token })` */
  function api(call, options) {
    const [method, path] = call.split(" ");
    return send(method, `/api/v1${path}`, options);
  }

  async function sandbox(path, body = {}) {
    const answer = await send("POST", `/api/sandbox${path}`, { body });
    if (answer.status >= 300) throw new Error(`The sandbox refused ${path}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  const players = async (count, options) => (await sandbox("/players", { count, ...options })).items;
  const tickets = async (count, options) => (await sandbox("/tickets", { count, ...options })).items;

  return {
    port,
    origin,
    partnerOrigin: `http://127.0.0.1:${port + 1}`,
    send,
    api,
    sandbox,
    players,
    tickets,
    player: async (options) => (await players(1, options))[0],
    staff: (role) => sandbox("/staff", { role }),
    ticket: async (options) => (await tickets(1, options))[0],
    enter: ({ token }, ticket, options) => api("POST /ticket-entries", { token, body: ticket, ...options }),
    captcha: async () => solveCaptcha((await api("GET /captcha")).body),
    /** From the demo's mailbox, newest first. */
    mailTo: async (to) => (await send("GET", `/api/sandbox/mail?${new URLSearchParams({ to })}`)).body.items,
    balances: async ({ token }) => (await api("GET /me/balances", { token })).body,
  };
}

/** The cookies that an answer set, as a browser would send them back. */
export function cookiesFrom(answer) {
  return answer.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");
}

/** How many answers had each refusal key, or each status where there was no refusal. */
export function tally(answers) {
  const groups = Object.groupBy(answers, (answer) => answer.body?.key ?? answer.status);
  return Object.fromEntries(Object.entries(groups).map(([outcome, group]) => [outcome, group.length]));
}

export function withWrongValidation(ticket, by = 1) {
  return { ...ticket, validationCode: String((Number(ticket.validationCode) + by) % 1000).padStart(3, "0") };
}
