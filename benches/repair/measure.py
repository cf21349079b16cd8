"""Measures `fairytale fix` on a folder of labelled wrong programs. See docs/fix.md."""

import argparse
import csv
import json
import os
import random
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

PROGRAM = os.environ.get("FAIRYTALE", "target/release/fairytale")


@dataclass
class Result:
    name: str
    mistakes: int
    kinds: list[str]
    names_a_faulty_line: bool
    is_fixed: bool
    is_false: bool
    seconds: float
    ratio: float


def timed(*arguments: str) -> tuple[subprocess.CompletedProcess[bytes], float]:
    started = time.monotonic()
    ran = subprocess.run([PROGRAM, *arguments], capture_output=True, check=False)
    return ran, time.monotonic() - started


def fails_elsewhere(fixed: Path) -> bool:
    """Judges it again, on a suite that no one has seen."""
    seed = str(random.SystemRandom().getrandbits(32))
    return timed("check", "--seed", seed, str(fixed))[0].returncode != 0


def measure(source: Path, label: dict[str, str], shows_patch: bool) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        fixed = Path(folder, source.name)
        ran, seconds = timed("fix", "--format=json", str(source), f"--output={fixed}")
        report = json.loads(ran.stdout)
        is_false = report["mended"] and fails_elsewhere(fixed)
    faulty = {int(line) for line in label["lines"].split(",")}
    places = report["places"]
    result = Result(
        name=source.name,
        mistakes=int(label["mistakes"]),
        kinds=sorted({place["kind"] for place in places if "kind" in place}),
        names_a_faulty_line=not faulty.isdisjoint(report["lines"][:3]),
        is_fixed=report["mended"],
        is_false=is_false,
        seconds=seconds,
        ratio=seconds / timed("check", str(source))[1],
    )
    state = "FALSE" if is_false else "fixed" if result.is_fixed else "no"
    print(
        f"{source.name:8} {state:5} {seconds:3.0f} s {result.ratio:4.1f}",
        f"named {report['lines']}, faulty {sorted(faulty)}",
        *result.kinds,
        flush=True,
    )
    if shows_patch:
        print(*dict.fromkeys(place["text"] for place in places), sep="\n")
        print(report["patch"] or "")
    return result


def summarize(name: str, results: list[Result]) -> None:
    if results:
        print(
            f"{name}: {len(results)} programs,",
            f"fixed {sum(one.is_fixed for one in results)},",
            f"a faulty line in the first three {sum(one.names_a_faulty_line for one in results)},",
            f"false patches {sum(one.is_false for one in results)},",
            f"median {statistics.median(one.seconds for one in results):.0f} s,",
            f"or {statistics.median(one.ratio for one in results):.1f} times `check`",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("only", nargs="*", help="file names; by default all")
    parser.add_argument("--patches", action="store_true", help="print each patch")
    arguments = parser.parse_args()
    with (arguments.folder / "labels.tsv").open(encoding="utf-8") as file:
        labels = list(csv.DictReader(file, delimiter="\t"))
    results = [
        measure(arguments.folder / label["file"], label, arguments.patches)
        for label in labels
        if not arguments.only or label["file"] in arguments.only
    ]
    programs = defaultdict(list)
    for result in results:
        for kind in result.kinds if result.is_fixed else []:
            programs[kind].append(result.name)
    for kind, names in sorted(programs.items()):
        print(f"{kind}:", *names)
    summarize("One mistake", [one for one in results if one.mistakes == 1])
    summarize("Several", [one for one in results if one.mistakes > 1])
    summarize("All", results)


if __name__ == "__main__":
    main()
