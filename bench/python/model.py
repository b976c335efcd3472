"""Estimates the aarch64 kernels' cycles a hand, where they can only be emulated.

qemu lists the instructions that one batch runs inside the kernels, and llvm-mca plays that list
through its model of each core. See docs/performance.md.
"""

import argparse
import os
import re
import subprocess
from pathlib import Path

HANDS = 512
JOBS = {
    "7 cards": "holdem deals 0 7",
    "5 cards": "holdem deals 0 5",
    "2 cards on one board": "holdem holes 5 2",
    "Masks": "holdem masks 0 7",
    "Omaha, a board each": "omaha deals 5 4",
    "Omaha, one board": "omaha holes 5 4",
    "Omaha hi-lo": "omaha8 split 5 4",
    "Stud hi-lo": "stud8 split 0 7",
    "Razz": "razz deals 0 7",
    "2-7": "2-7 deals 0 5",
    "Badugi": "badugi deals 0 4",
}


def run(*command: str | Path, given: str | None = None, kernel: str = "") -> str:
    environment = {**os.environ, "CARDTABLE_KERNEL": kernel}
    return subprocess.run(
        command, input=given, env=environment, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def link(build: Path, program: Path) -> str:
    """Links the program, and returns the kernels' addresses as qemu's filter."""
    kernels = sorted(build.glob("obj/runtime/lib/poker/kernels/**/*.o"))
    layout = run(
        *("aarch64-linux-gnu-gcc", "-O2", "-static", "-Iruntime/include", "-Wl,-M"),
        *("bench/model/one_batch.c", f"-o{program}"),
        *kernels,
        *(f"{build}/libcardtable.a", "-lz", "-lm", "-pthread"),
    )
    parts = re.findall(r"^ \.text +(0x\w+) +(0x[1-9a-f]\w*) .*/poker/kernels/", layout, re.M)
    return ",".join(f"{start}+{size}" for start, size in parts)


def disassemble(program: Path) -> dict[int, str]:
    """Each instruction by its address. Calls and returns become jumps, which llvm-mca models."""
    listing = run("aarch64-linux-gnu-objdump", "-d", "--no-show-raw-insn", program)
    listing = re.sub(r"\w+ <.*|//.*", lambda found: "" if found[0][0] == "/" else "start", listing)
    listing = listing.replace("\tblr\t", "\tbr\t").replace("\tbl\t", "\tb\t")
    listing = listing.replace("\tret", "\tbr\tx30")
    return {int(at, 16): text for at, text in re.findall(r"^ +(\w+):\t(.*)", listing, re.M)}


def trace(program: Path, addresses: str, job: str, kernel: str) -> list[int]:
    log = run(
        *("qemu-aarch64", "-singlestep", "-d", "exec,nochain", "-dfilter", addresses),
        *("-D", "/dev/stdout", str(program), *job.split(), str(HANDS)),
        kernel=kernel,
    )
    return [int(at, 16) for at in re.findall(r"\[\w+/(\w+)/", log)]


def cycles(mca: str, core: str, instructions: list[str]) -> int:
    report = run(
        *(mca, "-mtriple=aarch64", f"-mcpu={core}", "-iterations=1"),
        *("-instruction-info=0", "-resource-pressure=0"),
        given="\n".join(["start:", *instructions, ""]),
    )
    return int(re.findall(r"Total Cycles: +(\d+)", report)[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of an aarch64 build")
    parser.add_argument("--mca", default="llvm-mca-19")
    parser.add_argument("--cores", default="neoverse-n1,neoverse-v2")
    parser.add_argument("--only", default="", help="a pattern that picks jobs")
    options = parser.parse_args()
    program, cores = options.build / "one_batch", options.cores.split(",")
    addresses = link(options.build, program)
    code = disassemble(program)
    print("| Job | Instructions |", " | ".join(cores).replace("-", " ").title(), "|")
    for name in filter(re.compile(options.only).search, JOBS):
        costs = []
        for kernel in ("scalar", "neon"):
            ran = [code[at] for at in trace(program, addresses, JOBS[name], kernel)]
            costs.append([len(ran), *(cycles(options.mca, core, ran) for core in cores)])
        cells = (
            f"{scalar / HANDS:.1f}, {neon / HANDS:.1f} ({neon / scalar:.2f})"
            for scalar, neon in zip(*costs, strict=True)
        )
        print("|", name, "|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
