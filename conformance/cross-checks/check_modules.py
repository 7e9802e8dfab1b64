"""Measures `diagnose(reference="transformers")` on honest models and on planted faults.

With the package and transformers installed: python conformance/cross-checks/check_modules.py [FAMILY ...]
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

import samebits
from planted_modules import FAMILIES, FAULTS, IDS, TYPES, load, tiny


def main(room: Path) -> int:
    counts: Counter[tuple[str, str]] = Counter()
    for family in sys.argv[1:] or FAMILIES:
        folder = tiny(family, room)
        for precision in TYPES:
            for fault in [None, *FAULTS]:
                model = load(folder, precision)
                try:
                    planted = [fault(model)] if fault else []
                except LookupError:
                    continue
                report = samebits.diagnose(model, IDS, reference="transformers")
                modules = report.data["modules"]
                blamed = [it["name"] for it in modules if it["verdict"] == "wrong"]
                is_right = blamed == planted and report.status != "unchecked"
                outcome = "right" if is_right else report.status
                counts["fault" if fault else "honest", outcome] += 1
                if not (fault and is_right):
                    share = max(it["share_of_bound"] for it in modules)
                    print(family, precision, planted, outcome, f"{share:.2f}", blamed, flush=True)
    print(dict(counts))
    return int(any(outcome != "right" for _, outcome in counts))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as room:
        sys.exit(main(Path(room)))
