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
from dataclasses import dataclass
from pathlib import Path

PROGRAM = os.environ.get("FAIRYTALE", "target/release/fairytale")


@dataclass
class Result:
    mistakes: int
    lines: int
    names_a_faulty_line: bool
    names_only_sound_lines: bool
    is_mended: bool
    fails_elsewhere: bool
    seconds: float


def fails_elsewhere(mended: Path) -> bool:
    """Judges it again, on a suite that no one has seen."""
    seed = str(random.SystemRandom().getrandbits(32))
    command = [PROGRAM, "check", "--seed", seed, str(mended)]
    return subprocess.run(command, capture_output=True, check=False).returncode != 0


def measure(source: Path, label: dict[str, str]) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        mended = Path(folder, source.name)
        command = [PROGRAM, "fix", "--format=json", str(source), f"--output={mended}"]
        started = time.monotonic()
        ran = subprocess.run(command, capture_output=True, check=False)
        seconds = time.monotonic() - started
        report = json.loads(ran.stdout)
        is_false = report["mended"] and fails_elsewhere(mended)
    faulty = {int(line) for line in label["lines"].split(",")}
    is_hit = not faulty.isdisjoint(report["lines"])
    result = Result(
        mistakes=int(label["mistakes"]),
        lines=len(report["lines"]),
        names_a_faulty_line=is_hit,
        names_only_sound_lines=bool(report["lines"]) and not is_hit,
        is_mended=report["mended"],
        fails_elsewhere=is_false,
        seconds=seconds,
    )
    state = "mended" if result.is_mended else "partly" if report["patch"] else "no"
    print(
        f"{source.name:8} {report['verdict']:3} {state:6} {seconds:3.0f} s",
        f"named {report['lines']}, faulty {sorted(faulty)}",
        "FAILS ELSEWHERE" if is_false else "",
        flush=True,
    )
    return result


def summarize(name: str, results: list[Result]) -> None:
    if results:
        print(
            f"{name}: {len(results)} programs,",
            f"a faulty line {sum(one.names_a_faulty_line for one in results)},",
            f"only sound lines {sum(one.names_only_sound_lines for one in results)},",
            f"mended {sum(one.is_mended for one in results)},",
            f"failing elsewhere {sum(one.fails_elsewhere for one in results)},",
            f"median {statistics.median(one.seconds for one in results):.0f} s,",
            f"{statistics.mean(one.lines for one in results):.1f} lines each",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("only", nargs="*", help="file names; by default all")
    arguments = parser.parse_args()
    with (arguments.folder / "labels.tsv").open(encoding="utf-8") as file:
        labels = list(csv.DictReader(file, delimiter="\t"))
    results = [
        measure(arguments.folder / label["file"], label)
        for label in labels
        if not arguments.only or label["file"] in arguments.only
    ]
    summarize("One mistake", [one for one in results if one.mistakes == 1])
    summarize("Several", [one for one in results if one.mistakes > 1])
    summarize("All", results)


if __name__ == "__main__":
    main()
