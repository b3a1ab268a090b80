"""Boards as people type and paste them."""

import pytest

from game.engine.problems import LIMITS
from game.words import files, setup
from tests.node import run_js
from tests.records import cells, random_game

BOARD = cells(". 2 . . / . . . . / 4 . 16 . / 2048 1024 . 8")
ROWS = [[str(value or "") for value in BOARD[at : at + 4]] for at in range(0, 16, 4)]


def written(between, empty="0", rows="\n", row="{}"):
    return rows.join(row.format(between.join(cell or empty for cell in each)) for each in ROWS)


def grouped(text, mark):
    return text.replace("1024", f"1{mark}024").replace("2048", f"2{mark}048")


def digits_from(zero):
    return {ord("0") + digit: zero + digit for digit in range(10)}


READ = {
    "spaces": written(" "),
    "dots, aligned": written("    ", ".", row="  {} "),
    "dashes": written(" ", "-"),
    "one line": written(" ", rows=" "),
    "one line of commas": written(",", rows=",") + ",",
    "one line with empty cells": written(",", "", rows=","),
    "slashes": written(" ", ".", " / "),
    "semicolons between rows": written(", ", rows="; "),
    "commas between rows": written(" ", rows=", "),
    "commas with empty cells": written(",", ""),
    "a comma after each row": written(", ", row="{},"),
    "a semicolon after each row": written(" ", row="{};"),
    "semicolons with empty cells": written(";", "", "\r\n"),
    "a spreadsheet": written("\t", "") + "\r\n",
    "a wider selection": written("\t", "", row="{}\t\t"),
    "a taller selection": written(",", "") + "\n,,,\n,,,\n",
    "quotes": written('","', "", row='"{}"'),
    "JSON": f"[{written(', ', rows=', ', row='[{}]')}]",
    "JSON, indented": "[\n" + written(",\n  ", rows=",\n", row="[\n  {}\n]") + "\n]",
    "flat JSON with null": f"[{written(',', 'null', ',')}]",
    "NumPy": "[" + written(".  ", rows="\n ", row="[ {}.]") + "]",
    "blank lines and a BOM": "\ufeff\n" + written("\xa0", rows="\n \n") + "\n\n",
    "a drawn table": written(" | ", " ", "\n+----+----+\n", "| {} |"),
    "a code block": f"```text\n{written(' ')}\n```",
    **{
        f"thousands by {mark!a}, cells by {between!a}": grouped(written(between), mark)
        for mark in ",. \xa0\u202f'\u066c\uff0c"
        for between in " ,\t"
    },
    "full width": written("\uff0c", rows="\uff1b").translate(digits_from(0xFF10)),
    "ideographic marks": written("\u3001", "\u3002"),
    "Arabic": written("\u060c ", row="\u061c\u2067{}\u2069").translate(digits_from(0x660)),
    "Persian": grouped(written(" "), "\u066c").translate(digits_from(0x6F0)),
    "hex": "010000002040BA03",
    "hex as a number": " 0x10000002040ba03\n",
    "hex in rows": "0100\n0000\n2040\nba03",
    "a link of 2048verse": "https://example.com/p/010000002040ba03",
    "our own link": "https://example.com/#position=010000002040ba03&score=4",
}
REFUSED = {
    written(" ").replace("16", "15"): "Row 3, column 3 is “15”",
    written(" ").replace("2048", "2k"): "Row 4, column 1 is “2k”",
    written(",").replace("16", "#N/A"): "Row 3, column 3 is “#N/A”",
    "Mine\n" + written(" "): "Row 1, column 1 is “Mine”",
    written(" ").replace("2048", "2.047"): "Row 4, column 1 is “2.047”",
    written(" ").replace("16", "-16"): "Row 3, column 3 is “-16”",
    written(" ").replace("16", str(2**31)): "Row 3, column 3",
    "1 2 3 / 4 5 6 / 7 8 9": "Row 1, column 1 is “1”",
    "2 4 8 16\n2 4 8\n0 0 0 0\n0 0 0 0": "Row 2 has 3 cells, but a square board needs 4",
    "2 4 8 16\n2 4 8 0\n0 0 0 0": "That board is 3×4",
    ",,,\n" + written(",", "") + "\n,,,": "That board is 6×4",
    "2 4 8 16 32": "This has 5 cells",
    "10000002040ba03": "This has 15 digits",
    "0x123456789abcdef01": "This has 17 digits",
    "0x10000002040ga03": "Row 4, column 1 is “g”",
    "[]": "no board",
    "2 " * 2000: "too long",
}


def read(texts):
    script = """const { boardFromText, boardToText } = await load("static/game/formats/typed.js");
        return data.map((text) => {
            try {
                return boardFromText(Array.isArray(text) ? boardToText(text) : text);
            } catch ({ code, details, stack }) {
                return { code: code ?? stack, details };
            }
        });"""

    def said(code, details):
        sentence = (files.WORDS | setup.WORDS)[f"problem-{code}"]
        return (sentence if isinstance(sentence, str) else sentence[1]).format(**LIMITS | details)

    return [said(**r) if isinstance(r, dict) else tuple(r) for r in run_js(script, texts)]


@pytest.fixture(scope="module")
def results():
    texts = [*READ.values(), *REFUSED]
    return dict(zip(texts, read(texts), strict=True))


@pytest.mark.parametrize("name", READ)
def test_a_board_reads_the_same_however_it_is_written(name, results):
    assert results[READ[name]] == BOARD


@pytest.mark.parametrize("text", REFUSED, ids=REFUSED.values())
def test_a_refusal_names_the_cell_or_the_cause(text, results):
    assert REFUSED[text] in results[text]


def test_every_tile_reads_with_its_thousands_parted_beside_tiles_of_three_digits():
    boards = [(2**rank, 128, 256, 2, 512, 2**rank, 0, 0, 0) for rank in range(1, 31)]
    texts = [",".join(f"{value:,}" for value in board) for board in boards]
    assert read(texts) == read([text.replace(",", " ") for text in texts]) == boards


def test_every_size_comes_back_from_its_text_and_its_digits():
    boards = [random_game(size, 1, limit=30).end().board for size in (3, 4, 5, 6)]
    large = cells("65536 . . / . . . / . . 524288")
    assert read([*boards, "g0000000j"]) == [*boards, large]
