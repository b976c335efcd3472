"""Rewrites the performance page's tables and the README's chart from docs/results.json."""

import argparse
import re
import sys
from pathlib import Path

from chart import chart
from results import Results, gather, load, to_json
from tables import neon_table, peer_table, suite_tables

BLOCK = re.compile(r"<!-- figures: (\S+) -->\n.*?<!-- end -->", re.DOTALL)


def blocks_of(results: Results) -> dict[str, str]:
    peers = results["peers"]
    return {
        "machine": f"Measured on {results['machine']}: {results['cpu']}.\n"
        f"Built with {results['build']}.",
        **{suite: suite_tables(suite, rows, peers) for suite, rows in results["suites"].items()},
        "neon": neon_table(results["neon"]),
        "peers": peer_table(peers),
    }


def fill(page: str, blocks: dict[str, str]) -> str:
    """Replaces what stands between each pair of marks. A suite without marks gets a section."""

    def marked(name: str) -> str:
        return f"<!-- figures: {name} -->\n\n{blocks.get(name) or 'Not measured.'}\n\n<!-- end -->"

    placed = BLOCK.findall(page)
    sections = (f"\n## {name}\n\n{marked(name)}\n" for name in blocks if name not in placed)
    return BLOCK.sub(lambda found: marked(found[1]), page) + "".join(sections)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("docs", type=Path, help="the folder of results.json and the page")
    parser.add_argument("--run", type=Path, help="first remake results.json from a run's folder")
    parser.add_argument("--check", action="store_true", help="only name what is out of date")
    options = parser.parse_args()

    data, page = options.docs / "results.json", options.docs / "performance.md"
    results = gather(options.run) if options.run else load(data)
    wanted = {
        data: to_json(results) + "\n",
        page: fill(page.read_text(encoding="utf-8"), blocks_of(results)),
        options.docs / "speed.svg": chart(results) + "\n",
    }
    if not options.check:
        for path, text in wanted.items():
            path.write_text(text, encoding="utf-8")
    elif stale := [path.name for path in wanted if path.read_text("utf-8") != wanted[path]]:
        sys.exit(f"out of date: {', '.join(stale)}")


if __name__ == "__main__":
    main()
