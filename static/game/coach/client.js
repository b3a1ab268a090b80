// Sends a page's requests to the coach's worker, and starts that worker on the first request.
/** @import { Answers } from "./protocol.js" */

/** @typedef {"not-loaded" | "coach-failed"} Failure */

export class Coach {
  /** @type {Worker | undefined} */
  #worker;
  #lastId = 0;
  /** @type {Map<number, (answer?: any) => void>} */
  #waiting = new Map();

  /**
   * @param {{worker: string, networks: Record<string, string>}} addresses
   * @param {(why: Failure) => void} onFailure
   */
  constructor(addresses, onFailure) {
    this.addresses = addresses;
    this.onFailure = onFailure;
  }

  /**
   * @template {keyof Answers} T
   * @param {{type: T} & Parameters<Answers[T]>[0]} request
   * @returns {Promise<ReturnType<Answers[T]> | undefined>} `undefined` if the worker fails or is stopped
   */
  ask(request) {
    const id = ++this.#lastId;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ ...request, id, networks: this.addresses.networks });
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** Ends the worker with all its work. The next request starts a new one. @param {Failure} [failure] */
  stop(failure) {
    this.#worker?.terminate();
    this.#worker = undefined;
    if (failure) this.onFailure(failure);
    for (const resolve of this.#waiting.values()) resolve();
    this.#waiting.clear();
  }

  #start() {
    const worker = new Worker(this.addresses.worker);
    worker.onerror = () => this.stop("not-loaded");
    worker.onmessage = ({ data }) => {
      if (data.error) {
        console.error(data.error);
        this.stop("coach-failed");
      }
      this.#waiting.get(data.id)?.(data);
      this.#waiting.delete(data.id);
    };
    return worker;
  }
}
