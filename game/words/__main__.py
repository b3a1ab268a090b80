"""Prints the keys as a TypeScript type, so that tsc refuses one that no catalogue has."""

from game.words import catalogue, names

keys = sorted(key for name in names() for key in catalogue(name))
if twice := {key for key in keys if keys.count(key) > 1}:
    raise SystemExit(f"Two catalogues have {twice}.")
print("export type Key =", *(f'\n  | "{key}"' for key in keys), ";", sep="")
