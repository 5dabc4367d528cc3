// Requests to our own server. The key travels in a cookie, so nothing here handles it.

/** Long enough for the slowest answers: calibrating, and probing webcams. */
const PATIENCE_MS = 30_000;

/** `code` is the server's error code, or "offline" if it gave no answer. */
export class ApiError extends Error {
  constructor(code) {
    super(code);
    this.code = code;
  }
}

async function request(path, options, patience) {
  let response, body;
  try {
    const signal = AbortSignal.timeout(patience);
    response = await fetch(path, { cache: "no-store", signal, ...options });
    body = await response.json();
  } catch {
    throw new ApiError("offline");
  }
  if (!response.ok) throw new ApiError(body.error);
  return body;
}

export function get(path, patience = PATIENCE_MS) {
  return request(`/api/${path}`, {}, patience);
}

export function post(path, blob, patience = PATIENCE_MS) {
  return request(`/api/${path}`, { method: "POST", body: blob }, patience);
}

export function command(body) {
  const headers = { "Content-Type": "application/json" };
  return request(
    "/api/command",
    { method: "POST", headers, body: JSON.stringify(body) },
    PATIENCE_MS,
  );
}
