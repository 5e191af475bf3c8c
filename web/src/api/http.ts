import type { PlyRecord } from './types';

const TIMEOUT_MS = 15_000;
const UPLOAD_TIMEOUT_MS = 150_000;
const NO_ANSWER = 'Kibitz is not answering';

export type Parameters = Record<string, string | number | null | undefined>;

/** A request that failed, with the server's own cause. The status is 0 if there was no answer. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    cause: string,
  ) {
    super(cause);
  }

  /** Whether Kibitz could not be reached, or said that it cannot answer for now. */
  get transient(): boolean {
    return this.message === NO_ANSWER || this.status >= 502;
  }

  static of(error: unknown): Problem {
    return error instanceof Problem ? error : new Problem(0, error instanceof Error ? error.message : String(error));
  }

  static async in(response: Response): Promise<Problem> {
    const body = (await response.json().catch(() => null)) as { detail?: string } | null;
    return new Problem(response.status, body?.detail ?? `the server answered ${response.status}`);
  }
}

/** Leaves out the parameters that are empty. Colons and commas stay readable. */
export function withQuery(path: string, parameters: Parameters): string {
  const given = Object.entries(parameters).filter(([, value]) => value !== null && value !== undefined && value !== '');
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `${path}?${query.replace(/%3A|%2C/g, decodeURIComponent)}` : path;
}

/** The server, as someone with this token. Paths are relative, so that a proxy can serve Kibitz under a prefix. */
export class Api {
  constructor(readonly token: string | null) {}

  async get<T>(path: string, parameters: Parameters = {}): Promise<T> {
    return (await (await this.request('GET', withQuery(path, parameters))).json()) as T;
  }

  /** Null where the server has no such thing. */
  async find<T>(path: string, parameters: Parameters = {}): Promise<T | null> {
    try {
      return await this.get<T>(path, parameters);
    } catch (error) {
      if (Problem.of(error).status === 404) return null;
      throw error;
    }
  }

  /** A game's current line; empty if the server does not know the game. */
  async records(gameId: string): Promise<PlyRecord[]> {
    return (await this.find<{ records: PlyRecord[] }>(`api/games/${encodeURIComponent(gameId)}`))?.records ?? [];
  }

  /** Sends a file as it is, and any other body as JSON. */
  async request(method: string, path: string, body?: object): Promise<Response> {
    const upload = body instanceof Blob;
    const headers = new Headers(this.token ? { Authorization: `Bearer ${this.token}` } : {});
    if (body && !upload) headers.set('Content-Type', 'application/json');
    const signal = AbortSignal.timeout(upload ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);
    const response = await fetch(path, { method, headers, signal, body: upload ? body : JSON.stringify(body) }).catch(() => {
      throw new Problem(0, NO_ANSWER);
    });
    if (!response.ok) throw await Problem.in(response);
    return response;
  }
}
