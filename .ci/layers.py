#!/usr/bin/env python3
"""Fails if a folder of src/ uses one that stands after it, or if modules use each other in a circle.

A folder's mod.rs joins its parts and holds what they share, so it is in no circle with them.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

LAYERS = [
    *["text", "problem", "rules", "suite", "diagnose"],
    *["system", "source", "repair", "coach", "cli"],
]

Module = tuple[str, ...]


def module_of(file: Path, root: Path) -> Module:
    parts = file.relative_to(root).with_suffix("").parts
    return parts[:-1] if parts[-1] in ("mod", "lib") else parts


def paths_in(file: Path) -> list[Module]:
    """Each path that it imports or spells out, but for those of its tests."""
    code = re.split(r"#\[cfg\(test\)\]\nmod \w+ \{", file.read_text())[0]
    code = re.sub(r"//.*", "", code)
    # The innermost `a::{b, c}` becomes `a::b, a::c`, until none is left.
    while group := re.search(r"([\w:]+::)\{([^{}]*)\}", code):
        items = [
            group[1] + item.strip() for item in group[2].split(",") if item.strip()
        ]
        code = code.replace(group[0], ", ".join(items))
    return [tuple(path.split("::")) for path in re.findall(r"\w+(?:::\w+)+", code)]


def home(user: Module, path: Module, paths: dict[Module, list[Module]]) -> Module:
    """The module that defines what `user` calls `path`. For another crate's, `user` itself."""
    at, rest = user, list(path)
    while rest and (rest[0] in ("crate", "super") or (*at, rest[0]) in paths):
        word = rest.pop(0)
        at = () if word == "crate" else at[:-1] if word == "super" else (*at, word)
    if at != user and rest:
        for passed_on in paths[at]:
            if passed_on[-1] == rest[0]:
                return home(at, passed_on, paths)
    return at


def faults(root: Path) -> Iterator[str]:
    files = [
        file for file in root.rglob("*.rs") if "tests" not in module_of(file, root)
    ]
    paths = {
        module_of(file, root): paths_in(file)
        for file in files
        if file.name != "main.rs"
    }
    uses: dict[Module, set[Module]] = defaultdict(set)
    mentions = [(module, path) for module in paths for path in paths[module]]
    for user, path in mentions:
        used = home(user, path, paths)
        # The two that stand side by side in one folder.
        for depth in range(1, min(len(user), len(used)) + 1):
            if user[:depth] != used[:depth]:
                uses[user[:depth]].add(used[:depth])
                if depth == 1 and LAYERS.index(used[0]) > LAYERS.index(user[0]):
                    yield f"{'/'.join(user)} may not use {'::'.join(path)}"
                break
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        yield "a circle: " + " <- ".join("/".join(module) for module in error.args[1])


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(__file__).parent.parent / "src")) or None)
