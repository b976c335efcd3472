"""Tables for notebooks. Text keeps the page's own colour, so it reads on light and on dark."""

import html
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_GAIN, _LOSS = "#3c9fe6", "#f0703c"
_BAR_PIXELS = 140
_LONGEST_NAME = 40


class Bar(NamedTuple):
    """It runs from `zero` to `end`, both shares of the column's width."""

    end: float
    zero: float = 0


def one_line(text: str, longest: int = _LONGEST_NAME) -> str:
    """A user's text, cut to length, with spaces for what cannot be printed."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text[: 8 * longest]).split())
    return line if len(line) <= longest else line[: longest - 1] + "…"


def _escaped(text: str) -> str:
    # Notebooks typeset what lies between dollar signs, as in "AA$ds,KK$ss", but not across tags.
    marked_up = html.escape(text).replace("$", "<span>$</span>")
    return marked_up.encode("ascii", "xmlcharrefreplace").decode()


def _cell(value: str | Bar, column: int, tag: str) -> str:
    if isinstance(value, Bar):
        left, width = min(value) * _BAR_PIXELS, abs(value.end - value.zero) * _BAR_PIXELS
        content = (
            f'<div style="margin-left:{left:.1f}px;width:{width:.1f}px;height:12px;'
            f'background:{_LOSS if value.end < value.zero else _GAIN}"></div>'
        )
    else:
        content = _escaped(value)
    side = "right" if column else "left"
    return f'<{tag} style="text-align:{side};padding:2px 10px">{content}</{tag}>'


def table(titles: Sequence[str], rows: Iterable[Sequence[str | Bar]], remark: str = "") -> str:
    def line(cells: Sequence[str | Bar], tag: str) -> str:
        return f"<tr>{''.join(_cell(cell, at, tag) for at, cell in enumerate(cells))}</tr>"

    head = f"<thead>{line(titles, 'th')}</thead>" if titles else ""
    body = "".join(line(row, "td") for row in rows)
    return (
        '<table style="font-variant-numeric:tabular-nums;border-collapse:collapse">'
        f"{head}<tbody>{body}</tbody></table>"
        f'<div style="opacity:.75;margin:4px 10px 10px">{_escaped(remark)}</div>'
    )
