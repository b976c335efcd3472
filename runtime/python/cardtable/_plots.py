"""The matplotlib pictures, from plain figures. Colours of text and lines follow the style."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from cardtable import _native
from cardtable._cards import names_of
from cardtable._html import one_line

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_GAIN, _LOSS, _EVEN, _INK = "#3c9fe6", "#f0703c", "#f3eedc", "#11161c"
_LEAST_SPAN = 2  # in points of equity, so that noise stays pale


def _axes(ax: "Axes | None", size: tuple[float, float] | None = None) -> "Axes":
    if ax is not None:
        return ax
    try:
        from matplotlib import pyplot
    except ImportError as error:
        raise ImportError("plot() needs matplotlib: pip install 'cardtable[plot]'") from error
    return pyplot.figure(figsize=size, layout="constrained").add_subplot()


def _literal(text: str) -> str:
    """Matplotlib would typeset what lies between dollar signs."""
    return one_line(text).replace("$", r"\$")


def plot_distributions(
    ranges: Mapping[str, Sequence[tuple[float, float]]], title: str, ax: "Axes | None"
) -> "Axes":
    """Each range is the equity and the frequency of its combos."""
    ax = _axes(ax)
    for name, combos in ranges.items():
        equities, frequencies = np.transpose(sorted(combos))
        edges = np.cumsum([0, *frequencies]) / frequencies.sum()
        ax.step(100 * edges, 100 * np.append(equities, equities[-1]), where="post")
        ax.lines[-1].set(label=_literal(name), linewidth=2)
    ax.set(xlim=(0, 100), ylim=(-1, 101), title=title, ylabel="Equity (%)")
    ax.set_xlabel("Share of the range, weakest first (%)")
    ax.grid(alpha=0.25)
    ax.legend()
    return ax


def plot_next_cards(
    game: str, cards: Mapping[str, float], before: float, name: str, ax: "Axes | None"
) -> "Axes":
    ax = _axes(ax, (8, 3))
    from matplotlib.colors import LinearSegmentedColormap

    deck = names_of(bytes(range(51, 51 - _native.hand_count(game, 1), -1))).split()
    names = np.reshape(deck, (-1, 4)).T
    equities = 100 * np.array([[cards.get(card, np.nan) for card in row] for row in names])
    changes = equities - 100 * before
    span = max(_LEAST_SPAN, np.nanmax(abs(changes)))
    colours = LinearSegmentedColormap.from_list("change", [_LOSS, _EVEN, _GAIN])
    image = ax.imshow(changes, cmap=colours, vmin=-span, vmax=span, aspect="auto")
    for row, column in np.argwhere(~np.isnan(equities)):
        ax.text(column, row, f"{equities[row, column]:.0f}", ha="center", va="center", color=_INK)
    ax.set_xticks(range(names.shape[1]), [card[0] for card in names[0]])
    ax.set_yticks(range(4), [card[1] for card in names[:, 0]])
    ax.set_title(f"Equity (%) by next card\n{_literal(name)}")
    ax.grid(False)
    ax.figure.colorbar(image, ax=ax, label=f"Change from {before:.1%}")
    return ax


def plot_edges(rows: Sequence[tuple[int, float, float]], kind: str, ax: "Axes | None") -> "Axes":
    """Each row is a count, the edge there and its standard error."""
    ax = _axes(ax)
    counts, edges, errors = np.transpose(rows)
    colours = [_LOSS if edge < 0 else _GAIN for edge in edges]
    ax.bar(counts, 100 * edges, yerr=100 * errors, color=colours, ecolor="grey")
    ax.axhline(0, color="grey", linewidth=0.8)
    ax.locator_params(axis="x", integer=True)
    ax.set(xlabel=kind, ylabel="Edge (%) ± one standard error", title=f"Edge by {kind.lower()}")
    return ax
