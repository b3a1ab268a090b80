const TIMEOUT_MS = 20_000;

export class SyncError extends Error {
  /** @param {number} status of the response; 0 if none came @param {string} [cause] */
  constructor(status, cause) {
    super(cause);
    this.status = status;
  }
}

/** Talks to one account. The first answer brings the CSRF token that writes need. */
export class Api {
  #token = "";

  /** @param {string} account */
  constructor(account) {
    this.account = account;
  }

  /** @param {string} method @param {string} path @param {object} [data] @returns {Promise<any>} */
  async call(method, path, data) {
    const response = await fetch(`/sync/${path}`, {
      method,
      headers: { "X-Account": this.account, "X-CSRFToken": this.#token },
      body: data && JSON.stringify(data),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if (!response?.ok || !answer) throw new SyncError(response?.status ?? 0, answer?.error);
    this.#token = answer.token ?? this.#token;
    return answer;
  }
}
