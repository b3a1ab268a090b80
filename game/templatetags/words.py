import json
from functools import cache

from django import template
from django.utils.formats import get_format
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, ngettext

from game.words import Sentence, catalogue

register = template.Library()


def translated(sentence: Sentence) -> str | list[str]:
    """A plural becomes its forms, and last a digit for each count that says which one it takes.

    In every language, a count past 199 takes the form of 100 plus its last two digits.
    """
    if isinstance(sentence, str):
        return gettext(sentence)
    by_count = [ngettext(*sentence, count) for count in range(200)]
    forms = list(dict.fromkeys(by_count))
    return [*forms, "".join(str(forms.index(form)) for form in by_count)]


@cache
def script(names: tuple[str, ...], language: str) -> str:
    words = {key: translated(each) for name in names for key, each in catalogue(name).items()}
    words["thousands"] = get_format("THOUSAND_SEPARATOR")
    text = json.dumps(words, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    return format_html('<script type="application/json" data-words>{}</script>', SafeString(text))


@register.simple_tag
def words(*names: str) -> str:
    """The catalogues of these names in game/words/, for `say` to read."""
    return script(names, get_language())
