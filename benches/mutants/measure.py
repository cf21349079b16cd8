"""Measures `fairytale check` on mutants of right programs. docs/check.md has the method.

    python3 benches/mutants/measure.py [--seed S] [--every K --at-least PARTS RULES] PROGRAM...

Needs gcc, a release build, and `mutate` from PyPI's universalmutator. A line of a program
ends with the parts that a slip in it can belong to. Work is kept in target/mutants.
"""

import argparse
import json
import os
import re
import resource
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FAIRYTALE = os.environ.get("FAIRYTALE", str(ROOT / "target/release/fairytale"))
CASES = ROOT / "tests/data/cases"
LABEL = re.compile(r" +(?://|#): (.*)")
WELL_FORMED = re.compile(
    rb"(Case \d+:\n((Get the treasure!|Impossible\.) At step \d+|Not sure)\.\n\n)*"
)

# A crash or a flood hides its line from any test that only reads the output.
SYMPTOMS = {"RE": {"memory", "crash"}, "TLE": {"time"}, "OLE": {"output", "input"}}


@dataclass
class Mutant:
    command: list[str]
    line: str
    parts: set[str]


def output(command: list[str], given: bytes, seconds: float = 20) -> bytes | None:
    """None if the command crashes, floods or hangs."""
    capped = ["sh", "-c", '("$@" || echo failed) | head -c 9000000', "sh", *command]
    ran = subprocess.run(
        ["timeout", str(seconds), *capped],
        input=given,
        capture_output=True,
        check=False,
    )
    is_whole = len(ran.stdout) < 9_000_000 and not ran.stdout.endswith(b"failed\n")
    return ran.stdout if ran.returncode == 0 and is_whole else None


def fairytale(arguments: str, given: bytes = b"") -> bytes:
    return subprocess.check_output([FAIRYTALE, *arguments.split()], input=given)


def fresh_mazes(seed: int) -> bytes:
    requests = [
        "--size 1-5 --count 2000",
        "--count 400",
        "--verdict not-sure --count 10",
    ]
    requests += [f"--size 8-30 --step {step} --count 6" for step in range(98, 103)]
    inputs = (fairytale(f"generate --seed {seed} {request}") for request in requests)
    return b"".join(text.removesuffix(b"0\n") for text in inputs) + b"0\n"


def runnable(source: Path) -> list[str] | None:
    """The command that runs a mutant, if it builds and passes the sample."""
    program, rejected = source.with_suffix(""), source.with_suffix(".rejected")
    command = (
        [sys.executable, str(source)] if source.suffix == ".py" else [str(program)]
    )
    if rejected.exists():
        return None
    if source.suffix == ".c" and not program.exists():
        build = ["gcc", "-O1", "-w", str(source), "-o", str(program), "-lm"]
        subprocess.run(build, capture_output=True, check=False)
    if (
        output(command, (CASES / "sample.in").read_bytes(), 1)
        == (CASES / "sample.ans").read_bytes()
    ):
        return command
    rejected.touch()
    return None


def mutants(
    program: Path, mazes: bytes, every: int
) -> list[tuple[Mutant, bytes | None]]:
    """One for each behaviour, with its output. All that crash or hang on one line count once."""
    lines = program.read_text().splitlines()
    bare = [LABEL.sub("", line) for line in lines]
    folder = ROOT / "target/mutants" / program.stem
    if not folder.exists():
        folder.mkdir(parents=True)
        (folder / program.name).write_text("\n".join(bare) + "\n")
        subprocess.run(
            ["mutate", program.name, "--noCheck"],
            cwd=folder,
            capture_output=True,
            check=True,
        )

    def tried(source: Path) -> tuple[Mutant, bytes | None] | None:
        changed = source.read_text().splitlines()
        at = next((at for at, (a, b) in enumerate(zip(bare, changed)) if a != b), 0)
        # An inserted line belongs to the line above it.
        is_inserted = len(changed) > len(bare) and changed[at + 1] == bare[at]
        label = LABEL.search(lines[at - is_inserted])
        if not label or not (command := runnable(source)):
            return None
        mutant = Mutant(command, changed[at].strip(), set(label[1].split()))
        return mutant, output(command, mazes, 3)

    with ThreadPoolExecutor(2) as pool:
        sources = sorted(folder.glob(f"*.mutant.*{program.suffix}"))
        found = pool.map(tried, sources[::every])
        behaviours = {
            (said, None if said else tuple(sorted(mutant.parts))): (mutant, said)
            for mutant, said in filter(None, found)
        }
    return list(behaviours.values())


def grades(mutant: Mutant, said: bytes | None, mazes: bytes) -> list[str]:
    """The columns that a mutant counts in."""
    check = [FAIRYTALE, "check", "--format", "json", "--", *mutant.command]
    started = time.monotonic()
    report = json.loads(subprocess.run(check, capture_output=True, check=False).stdout)
    seconds = f"{time.monotonic() - started:.2f}"
    right = fairytale("solve", mazes)
    if report["verdict"] == "AC":
        return ["accepted" if said == right else "missed"] + ["finding on AC"] * len(
            report["findings"]
        )

    part = report["findings"][0]["part"]
    symptoms = SYMPTOMS.get(report["verdict"], set())
    if said is not None and not (
        WELL_FORMED.fullmatch(said) and said.count(b":") == right.count(b":")
    ):
        symptoms = symptoms | {"output", "input"}
    grade = (
        "line's part"
        if part in mutant.parts
        else "symptom's part"
        if part in symptoms
        else "wrong part"
    )
    counted = ["rejected", grade]
    if rules := report["rules"]:
        counted += ["exact rule"] + ["refuted"] * (
            fairytale(f"solve --rules {rules}", mazes) != said
        )
    name = Path(mutant.command[-1]).name
    print(
        name,
        seconds,
        counted[1:],
        report["verdict"],
        part,
        rules,
        mutant.line,
        sep=" | ",
        file=sys.stderr,
    )
    return counted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="of the fresh mazes")
    parser.add_argument("--every", type=int, default=1, help="try only every Kth")
    parser.add_argument(
        "--at-least",
        type=int,
        nargs=2,
        default=[0, 0],
        help="fail if fewer get the line's part, or an exact rule",
    )
    parser.add_argument("programs", type=Path, nargs="+")
    arguments = parser.parse_args()
    # A mutant may allocate without end.
    resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
    mazes = fresh_mazes(arguments.seed)
    total: Counter[str] = Counter()
    for program in arguments.programs:
        counts = Counter(
            grade
            for mutant, said in mutants(program, mazes, arguments.every)
            for grade in grades(mutant, said, mazes)
        )
        print(program.name, dict(counts))
        total += counts
    parts, rules = arguments.at_least
    is_false = total["missed"] + total["finding on AC"] + total["refuted"] > 0
    if is_false or total["line's part"] < parts or total["exact rule"] < rules:
        sys.exit(f"the diagnosis has become worse: {dict(total)}")


if __name__ == "__main__":
    main()
