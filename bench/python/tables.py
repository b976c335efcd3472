"""The tables of the performance page, in Markdown.

A group that times the kernels is a line of its suite's first table, with a column for each kernel.
A group that times only `cardtable` and its peers is a line of the second. Any other group goes in
the third, with a line for each contender.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from results import Estimate, Peer, Row

KERNELS = {"scalar": "Scalar", "avx2": "AVX2", "avx512": "AVX-512", "neon": "NEON"}
# These are given in millions a second. Any other unit is given as the time that one takes.
BULK_UNITS = {"", "deals", "hands", "lines", "rounds", "rows", "tosses"}
TIME_UNITS = [("s", 1.0), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)]
# These are another suite's jobs on another build.
RERUNS = {"clang": "rank"}
TIMES = "\N{MULTIPLICATION SIGN}"

Item = TypeVar("Item")


def grouped(items: Iterable[Item], key: Callable[[Item], str]) -> dict[str, list[Item]]:
    groups: dict[str, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def three_digits(number: float) -> str:
    rounded = f"{number:.2e}"
    exponent = int(rounded.partition("e")[2])
    return f"{float(rounded):,.{max(2 - exponent, 0)}f}"


def duration(seconds: float) -> str:
    rounded = float(f"{seconds:.2e}")
    name, size = next((unit for unit in TIME_UNITS if rounded >= unit[1]), TIME_UNITS[-1])
    return f"{three_digits(rounded / size)} {name}"


def figure(row: Row, with_unit: bool = True) -> str:
    if "value" in row:
        return f"{three_digits(row['value'])} {row['unit']}"
    if row["unit"] not in BULK_UNITS:
        return duration(1 / row["per_second"])
    unit = f" M {row['unit']}".rstrip() + "/s"
    return three_digits(row["per_second"] / 1e6) + (unit if with_unit else "")


def escape(name: str) -> str:
    return re.sub(r"[*|$<]", r"\\\g<0>", name)


def kernel_of(row: Row) -> str:
    """A kernel's row is named as `avx2`, or with a variant of the job as `avx2, short deck`."""
    kernel = row["name"].partition(", ")[0]
    return kernel if kernel in KERNELS and "per_second" in row else ""


def table(header: Sequence[str], lines: Sequence[Sequence[str]]) -> str:
    """Leaves out any column that is empty."""
    kept = [at for at in range(len(header)) if any(line[at] for line in lines)]
    whole = [header, ["---"] * len(header), *lines]
    return "\n".join("| " + " | ".join(line[at] for at in kept) + " |" for line in whole)


@dataclass
class Group:
    job: str
    rows: list[Row]
    peers: list[Row]

    @property
    def baseline(self) -> Row | None:
        """The fastest peer, or else the first of several rates."""
        rates = [row for row in self.rows if "ratio" in row]
        first = rates[0] if len(rates) > 1 else None
        return max(self.peers, key=lambda row: row["ratio"], default=first)

    def describe_baseline(self) -> str:
        return f"{escape(self.baseline['name'])}: {figure(self.baseline)}" if self.baseline else ""

    def ratio(self, row: Row) -> str:
        """A row that lacks the checksum that the baseline has does some other job."""
        baseline = self.baseline
        if not baseline or "ratio" not in row or ("checksum" in baseline and "checksum" not in row):
            return ""
        return three_digits(row["ratio"] / baseline["ratio"]) + TIMES

    def cell(self, row: Row) -> str:
        ratio = self.ratio(row)
        return f"{figure(row, with_unit=False)} ({ratio})" if ratio else figure(row)


def kernel_lines(group: Group) -> list[list[str]]:
    others = "; ".join(
        f"{escape(row['name'])}: {group.cell(row)}"
        for row in group.rows
        if not kernel_of(row) and row not in (group.baseline, *group.peers)
        if row["name"] != "naive"
    )
    lines = []
    variants = grouped(
        filter(kernel_of, group.rows), lambda row: row["name"][len(kernel_of(row)) :]
    )
    for variant, rows in variants.items():
        cells = {kernel_of(row): group.cell(row) for row in rows}
        by_kernel = [cells.get(kernel, "") for kernel in KERNELS]
        lines.append([group.job + escape(variant), group.describe_baseline(), *by_kernel, ""])
    lines[0][-1] = others
    return lines


def job_line(group: Group) -> list[str]:
    (ours,) = (row for row in group.rows if row not in group.peers)
    return [group.job, group.describe_baseline(), figure(ours), group.ratio(ours)]


def contender_lines(group: Group) -> list[list[str]]:
    lines = [
        ["", "", escape(row["name"]), figure(row), group.ratio(row)]
        for row in group.rows
        if row is not group.baseline
    ]
    lines[0][:2] = group.job, group.describe_baseline()
    return lines


def job_name(suite: str, title: str) -> str:
    """A title such as `rank: masks` loses its first part, which only names the suite."""
    name = re.sub(rf"^[^:,]*\b{re.escape(suite)}\b[^:,]*[:,] ", "", title, flags=re.IGNORECASE)
    return escape(name)


def suite_tables(suite: str, rows: list[Row], peers: list[Peer]) -> str:
    peer_names = tuple(peer["name"] for peer in peers)
    by_kernel: list[list[str]] = []
    by_job: list[list[str]] = []
    by_contender: list[list[str]] = []
    for title, members in grouped(rows, lambda row: row["group"]).items():
        theirs = [row for row in members if row["name"].startswith(peer_names)]
        group = Group(job_name(RERUNS.get(suite, suite), title), members, theirs)
        if any(map(kernel_of, members)):
            by_kernel += kernel_lines(group)
        elif [row["name"] for row in members if row not in theirs] == ["cardtable"]:
            by_job.append(job_line(group))
        else:
            by_contender += contender_lines(group)
    tables = [
        (["Job", "Baseline", *KERNELS.values(), "Others"], by_kernel),
        (["Job", "Baseline", "cardtable", "Ratio"], by_job),
        (["Job", "Baseline", "Contender", "Result", "Ratio"], by_contender),
    ]
    return "\n\n".join(table(header, lines) for header, lines in tables if lines)


def neon_table(estimates: list[Estimate]) -> str:
    lines = [
        [job, *(f"{cost['scalar']}, {cost['neon']} ({cost['share']:.2f})" for cost in costs)]
        for job, costs in grouped(estimates, lambda cost: cost["job"]).items()
    ]
    return table(["Job", *grouped(estimates, lambda cost: cost["measure"])], lines)


def peer_table(peers: list[Peer]) -> str:
    lines = [[f"[{peer['name']}]({peer['url']})", peer["version"], peer["build"]] for peer in peers]
    return table(["Peer", "Version", "Built with"], lines)
