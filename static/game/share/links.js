// Games as links. They travel in the fragment, which no server sees; docs/links.md has the formats.
/** @import { Position } from "engine" */
import { engine } from "../game.js";

/** Longer links do not survive mail and chat programs. */
export const LONGEST_SHARED = 8000;
/** Longer addresses do not open in every browser. */
export const LONGEST_ADDRESS = 1_000_000;
/** Each is inflated in one go, to a thousand times its size at most. */
const SLICE_BYTES = 1024;

/** Its message names the sentence that tells the player. */
export class LinkError extends Error {}

export const reviewLink = (fragment = "") => `${location.origin}/review/${fragment}`;

/** @param {Position} position */
export function positionLink({ board, score }) {
  const ranks = board.map((value) => Math.log2(value || 1).toString(36)).join("");
  return `${location.origin}/#position=${ranks}&score=${score}`;
}

/** @param {object} record */
export async function replayLink(record) {
  const packed = new Blob([JSON.stringify(record)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return reviewLink(`#replay=${base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}`);
}

/** The bytes of the record that a link carries. @param {string} text what follows `replay=` */
export async function unpack(text) {
  if (text.length > LONGEST_ADDRESS) throw new LinkError("link-oversized");
  const chunks = [];
  let length = 0;
  try {
    const reader = slices(text).pipeThrough(new DecompressionStream("deflate")).getReader();
    while (length <= engine.RULES.MAX_BYTES) {
      const { done, value } = await reader.read();
      if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
      chunks.push(value);
      length += value.length;
    }
  } catch {
    throw new LinkError("link-damaged");
  }
  throw new LinkError("link-oversized");
}

/** @param {string} text */
function slices(text) {
  // A link at the end of a sentence often takes the punctuation along.
  const base64 = `${text.match(/^[\w-]*/)}`.replace(/-/g, "+").replace(/_/g, "/");
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new ReadableStream({
    start(stream) {
      for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
        stream.enqueue(bytes.subarray(at, at + SLICE_BYTES));
      }
      stream.close();
    },
  });
}
