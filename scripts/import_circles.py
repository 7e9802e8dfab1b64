"""Fails if the modules of any crate import one another in a circle.

A module is taken together with the modules inside it, and compared with its siblings. A name that a
parent re-exports counts as an import of the module that defines it.
"""

import re
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Module = tuple[str, ...]

NOT_CODE = re.compile(r"//.*|#\[(?:test|cfg\((?:all\()?test)[^;{]*\{[\s\S]*")
PATH = re.compile(r"\b(?:crate|super)(?:::\w+)*(?:::\{[^;]*\})?")
REEXPORT = re.compile(r"^pub(?:\(\w+\))? use (\w+::[^;]*);", re.MULTILINE)


def paths(text: str) -> list[list[str]]:
    """Spells out `a::{b, c::d}` as [a, b] and [a, c, d]."""
    group = re.search(r"([\w:]+)::\{([^{}]*)\}", text)
    if group:
        each = ",".join(
            f"{group[1]}::{name.strip()}" for name in group[2].split(",") if name.strip()
        )
        return paths(text.replace(group[0], each))
    return [path.strip().split("::") for path in text.split(",")]


def circles(source: Path) -> list[str]:
    code: dict[Module, str] = {}
    for file in source.rglob("*.rs"):
        parts = file.relative_to(source).with_suffix("").parts
        module = parts[:-1] if parts[-1] in ("lib", "main", "mod") else parts
        code[module] = NOT_CODE.sub("", file.read_text())
    reexports = {
        (*module, path[-1].split()[-1]): (*module, *path)
        for module, text in code.items()
        for use in REEXPORT.findall(text)
        for path in paths(use)
        if (*module, path[0]) in code
    }

    def defining_module(start: Module, path: list[str]) -> Module:
        for name in path:
            inner = (*start, name)
            if name in ("crate", "super"):
                start = () if name == "crate" else start[:-1]
            elif inner in code:
                start = inner
            elif inner in reexports:
                return defining_module((), list(reexports[inner]))
        return start

    imports: dict[Module, set[Module]] = {}
    for module, text in code.items():
        for path in (path for use in PATH.findall(text) for path in paths(use)):
            target = defining_module(module, path)
            forks = (i for i, (a, b) in enumerate(zip(module, target, strict=False)) if a != b)
            if (fork := next(forks, None)) is not None:
                imports.setdefault(module[: fork + 1], set()).add(target[: fork + 1])

    found: list[str] = []
    while True:
        try:
            TopologicalSorter(imports).prepare()
            return found
        except CycleError as error:
            circle: list[Module] = error.args[1][::-1]
            found.append(f"{source}: " + " -> ".join("::".join(module) for module in circle))
            imports[circle[0]].remove(circle[1])


if __name__ == "__main__":
    problems = [circle for folder in sys.argv[1:] for circle in circles(Path(folder))]
    print("\n".join(problems) or f"no import circles in {len(sys.argv) - 1} crates")
    sys.exit(bool(problems))
