"""The sentences that scripts say, one catalogue a module. `{% words "NAME" %}` puts one in a page.

The marks only tell `makemessages` what to collect, so that the build can read the keys without
Django. A plural's number fills `{count}`.
"""

from importlib import import_module
from pkgutil import iter_modules

Sentence = str | tuple[str, str]


def _(sentence: str) -> str:
    return sentence


def ngettext(one: str, many: str) -> tuple[str, str]:
    return one, many


def names() -> list[str]:
    return [module.name for module in iter_modules(__path__) if module.name != "__main__"]


def catalogue(name: str) -> dict[str, Sentence]:
    words: dict[str, Sentence] = import_module(f"{__name__}.{name}").WORDS
    return words
