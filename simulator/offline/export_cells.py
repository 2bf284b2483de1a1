"""Keeps text from acting as a formula in a spreadsheet or as a command in a terminal, in a way that can be undone."""

import re

# Where the list separator is a semicolon or a tab, a cell also begins after one of those, or after a line break.
_CELL_START = r"(?:^|(?<=[;\t\n]))"
_FORMULA = r"""'*[ "]*[-=+@\t\uff1d\uff0b\uff0d\uff20]"""
_TO_GUARD = re.compile(rf"{_CELL_START}(?={_FORMULA})")
_GUARDED = re.compile(rf"{_CELL_START}'(?={_FORMULA})")
# Excel's own notation. A carriage return needs it too, since line ends change when a file is read.
_TO_SPELL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]|_(?=x[0-9A-F]{4})")
_SPELLED = re.compile(r"_x(00[0-9A-F]{2})_")


def escape_cell(text: str) -> str:
    return _TO_GUARD.sub("'", _TO_SPELL.sub(lambda match: f"_x{ord(match[0]):04X}_", text))


def unescape_cell(cell: str) -> str:
    if "'" in cell:
        cell = _GUARDED.sub("", cell)
    return _SPELLED.sub(lambda match: chr(int(match[1], 16)), cell) if "_x" in cell else cell
