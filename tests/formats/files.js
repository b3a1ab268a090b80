// The site's `openFile`, in Node.
export { openFile } from "../../static/game/formats/files.js";

const BOMS = { "255,254": "utf-16le", "254,255": "utf-16be", "239,187": "utf-8" };

// Node has none. Like a browser's, it goes by the BOM, or else by the label.
globalThis.FileReader = class {
  async readAsText(file, label) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    // Streaming avoids a shortcut of some Nodes, which misreads the bytes 0x80 to 0x9f.
    this.result = new TextDecoder(BOMS[bytes.slice(0, 2)] ?? label).decode(bytes, { stream: true });
    this.onload();
  }
};
