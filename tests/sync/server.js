// Calls a method of the Server in server.py, and waits for its answer.
import { createInterface } from "node:readline";

const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

export async function server(...call) {
  console.log(JSON.stringify(call));
  return JSON.parse((await answers.next()).value);
}
