// What "#engine" is in Node: the port as Django serves it. tests/node.py has it ready; a script
// that is run by hand asks for it.
import { execFileSync } from "node:child_process";

const cwd = new URL("..", import.meta.url);
const ask = () => `${execFileSync(".venv/bin/python", ["-m", "tests.node"], { cwd })}`;

export const engine = await import(process.env.ENGINE_URL ?? ask());
