"""The README's chart of the seven-card rates, in SVG."""

from html import escape

from results import Results
from tables import KERNELS, three_digits

GROUP = "rank: 7 cards, from memory"
OURS = {kernel: f"cardtable, {name}" for kernel, name in KERNELS.items()}
WIDTH, BARS_FROM, LONGEST_BAR, TOP, ROW = 720, 190, 440, 60, 26
INK, FAINT, OUR_BAR, OTHER_BAR = "#1f2328", "#59636e", "#1a7f37", "#afb8c1"


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escape(words)}</text>'


def bar(place: int, name: str, rate: float, fastest: float) -> list[str]:
    y = TOP + place * ROW
    length = max(LONGEST_BAR * rate / fastest, 1)
    colour = OUR_BAR if name in OURS else OTHER_BAR
    return [
        text(BARS_FROM - 10, y + 14, OURS.get(name, name), 'text-anchor="end"'),
        f'<rect x="{BARS_FROM}" y="{y}" width="{length:.0f}" height="19" fill="{colour}"/>',
        text(BARS_FROM + length + 7, y + 14, three_digits(rate / 1e6)),
    ]


def chart(results: Results) -> str:
    rows = [row for row in results["suites"]["rank"] if row["group"] == GROUP]
    rates = {row["name"]: row["per_second"] for row in rows if row["name"] != "copy loop"}
    height = TOP + len(rates) * ROW + 10
    title = "Millions of random seven-card hands a second, on one core"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}"'
        f' font-family="sans-serif" font-size="13" fill="{INK}">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(16, 24, title, 'font-size="15" font-weight="bold"'),
        text(16, 43, f"{results['cpu']}. Only cardtable checks its input.", f'fill="{FAINT}"'),
    ]
    for place, name in enumerate(sorted(rates, key=lambda name: -rates[name])):
        parts += bar(place, name, rates[name], max(rates.values()))
    return "\n".join([*parts, "</svg>"])
