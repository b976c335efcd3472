"""The published figures, docs/results.json: how they are gathered, read and written."""

import json
import re
from pathlib import Path
from typing import Any, NotRequired, TypedDict


class Row(TypedDict):
    """A line of `--format json`: a rate with its ratio to the group's first row, or a value."""

    group: str
    name: str
    unit: str
    per_second: NotRequired[float]
    ratio: NotRequired[float]
    baseline: NotRequired[str]
    checksum: NotRequired[str]
    value: NotRequired[float]


class Estimate(TypedDict):
    """One hand's cost on the scalar kernel and on NEON, and the second's share of the first."""

    job: str
    measure: str
    scalar: float
    neon: float
    share: float


class Peer(TypedDict):
    name: str
    url: str
    version: str
    build: str


class Results(TypedDict):
    cpu: str
    machine: str
    build: str
    peers: list[Peer]
    suites: dict[str, list[Row]]
    neon: list[Estimate]


def python_row(printed: dict[str, Any]) -> Row:
    """The Python benchmarks name no unit, and give a short call's cost as its excess over C's."""
    row = Row(group=printed["group"], name=printed["name"], unit=printed.get("unit", ""))
    if "over_c" in printed:
        row["value"], row["unit"] = round(printed["over_c"], 3), "µs more than C"
    else:
        row["per_second"] = float(f"{printed['per_second']:.5g}")
        row["ratio"] = float(f"{printed['ratio']:.5g}")
    return row


def read_rows(path: Path) -> list[Row]:
    rows: list[Row] = []
    for line in path.read_text(encoding="utf-8").splitlines():
        printed = json.loads(line)
        rows += map(python_row, printed["rows"]) if "rows" in printed else [printed]
    return [row for row in rows if row["group"] != "unmeasured"]


def read_estimates(path: Path) -> list[Estimate]:
    """Reads the table that model.py prints."""
    lines = path.read_text(encoding="utf-8").splitlines()
    (_, *measures), *table = (line.strip("| ").split(" | ") for line in lines if line)
    estimates = []
    for job, *cells in table:
        for measure, cell in zip(measures, cells, strict=True):
            scalar, neon, share = map(float, re.findall(r"[\d.]+", cell))
            estimates.append(
                Estimate(job=job, measure=measure, scalar=scalar, neon=neon, share=share)
            )
    return estimates


def gather(folder: Path) -> Results:
    """A folder holds setup.json, neon.txt and a file SUITE.jsonl for each suite."""
    results = load(folder / "setup.json")
    results["suites"] = {path.stem: read_rows(path) for path in sorted(folder.glob("*.jsonl"))}
    results["neon"] = read_estimates(folder / "neon.txt")
    return results


def load(path: Path) -> Results:
    results: Results = json.loads(path.read_text(encoding="utf-8"))
    return results


def to_json(value: object, indent: str = "") -> str:
    """Each item of a list takes one line, so that a change shows row by row."""
    inner = indent + "  "
    if isinstance(value, dict):
        members = (f"{inner}{json.dumps(key)}: {to_json(value[key], inner)}" for key in value)
        return "{\n" + ",\n".join(members) + f"\n{indent}}}"
    if isinstance(value, list):
        items = (inner + json.dumps(item, ensure_ascii=False) for item in value)
        return "[\n" + ",\n".join(items) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)
