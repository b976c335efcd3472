"""Lists that have become text, as Dask makes every pandas column of objects."""

import re
from typing import Any

_MISSING = ("None", "nan", "<NA>")
_NUMBER = r"-?\d+(?:\.0?)?"
_ITEM = rf"{_NUMBER}|'[^']*'|{'|'.join(_MISSING)}"
_NUMPY_TYPE = re.compile(r"np\.\w+\(([^()]*)\)")
_LIST = re.compile(rf"[\[(]\s*(?:(?:{_ITEM})(?:[,\s]+|(?=[\])])))*[\])]")


def _item(text: str) -> object:
    if text.startswith("'"):
        return text[1:-1]
    return None if text in _MISSING else int(text.partition(".")[0])


def _list_or_same(cell: Any) -> Any:
    text = _NUMPY_TYPE.sub(r"\1", cell) if isinstance(cell, str) else ""
    return [_item(item) for item in re.findall(_ITEM, text)] if _LIST.fullmatch(text) else cell


def with_lists_restored(column: Any) -> Any:
    """A pandas column in which "[51, 47]", "[51 47]" and "['As', None]" are lists again."""
    is_text = column.dtype.name in ("string", "str")
    if not is_text or not column.str.startswith(("[", "(")).any():
        return column
    return column.astype(object).map(_list_or_same)
