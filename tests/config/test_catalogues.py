"""The translations in config/locale/. `scripts/translate --check` holds their list of messages."""

import gettext
import re
from collections import Counter
from pathlib import Path

import polib
import pytest
from django.conf import settings
from django.utils.translation import to_locale

from tests.languages import TRANSLATED

BLANK = re.compile(r"{\w+}|%\(\w+\)[sd]|%[sd]")
TAG = re.compile(r"<[^<>]+>|&\w+;")
COUNT = re.compile(r"\W*(count|min_length|limit_value)\W*[sd]?")

each_language = pytest.mark.parametrize("language", TRANSLATED)


def path_of(language):
    return Path(settings.LOCALE_PATHS[0], to_locale(language), "LC_MESSAGES/django.po")


def numbers_by_form(catalogue):
    rule = gettext.c2py(re.search("plural=(.+);", catalogue.metadata["Plural-Forms"])[1])
    return {form: [n for n in range(200) if rule(n) == form] for form in set(map(rule, range(200)))}


def faults_in(english, text, may_omit=frozenset()):
    wanted, found = (set(BLANK.findall(each)) for each in (english, text))
    if not text.strip():
        yield "missing"
    elif not wanted - may_omit <= found <= wanted:
        yield "other blanks"
    elif Counter(TAG.findall(english)) != Counter(TAG.findall(text)):
        yield "other markup"
    # A template trusts its messages, even in an attribute.
    elif set(TAG.sub("", text)) & set('"<>') - set(TAG.sub("", english)):
        yield "a character that HTML would misread"


def faults_of(entry, forms):
    if entry.fuzzy:
        yield "stale"
    texts = entry.msgstr_plural or {0: entry.msgstr}
    is_formatted = "python-format" in entry.flags or ".html" in str(entry.occurrences)
    if is_formatted and any("%" in BLANK.sub("", t.replace("%%", "")) for t in texts.values()):
        yield "a % that is not doubled"
    if not entry.msgid_plural:
        yield from faults_in(entry.msgid, entry.msgstr)
        return
    one, many = (set(BLANK.findall(each)) for each in (entry.msgid, entry.msgid_plural))
    for form, numbers in forms.items():
        # A form for one number may spell it out, as Arabic's dual does.
        may_omit = set(filter(COUNT.fullmatch, many)) if len(numbers) == 1 else set()
        may_omit |= many - one if max(numbers) <= 1 else set()
        yield from faults_in(entry.msgid_plural, texts.get(form, ""), may_omit)


def faults(catalogue):
    forms = numbers_by_form(catalogue)
    return {entry.msgid: found for entry in catalogue if (found := list(faults_of(entry, forms)))}


def test_each_kind_of_fault_is_found():
    catalogue = polib.pofile(str(path_of("ru")))
    plural = {"msgid_plural": "{count} moves"}
    catalogue[:] = [
        polib.POEntry(msgid="Sound <b>{tile}</b>", msgstr="<b>{tile}</b>, sound"),
        polib.POEntry(msgid="Undo"),
        polib.POEntry(msgid="Redo", msgstr="Undo", flags=["fuzzy"]),
        polib.POEntry(msgid="{tile}", msgstr="{title}"),
        polib.POEntry(msgid="<b>Go</b>", msgstr="<b>Go"),
        polib.POEntry(msgid="Left", msgstr='"Left"'),
        polib.POEntry(msgid="%(n)s%%", msgstr="%(n)s %", flags=["python-format"]),
        polib.POEntry(msgid="21", msgstr_plural={0: "one", 1: "{count}", 2: "{count}"}, **plural),
        polib.POEntry(msgid="5", msgstr_plural={0: "{count}", 1: "{count}"}, **plural),
    ]
    assert list(faults(catalogue)) == [entry.msgid for entry in catalogue[1:]]


@each_language
def test_every_message_is_translated_with_the_blanks_of_the_english(language):
    assert faults(polib.pofile(str(path_of(language)))) == {}


@each_language
def test_the_compiled_catalogue_says_the_same(language):
    def said(catalogue):
        return {(each.msgctxt, each.msgid): each.msgstr_plural or each.msgstr for each in catalogue}

    path = path_of(language)
    assert said(polib.mofile(str(path.with_suffix(".mo")))) == said(polib.pofile(str(path)))
