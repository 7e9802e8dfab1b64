#!/usr/bin/env python3
"""Runs the adapter of `--engine mlx` from the checkout, as the experiments do."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli" / "adapters"))
from mlx_engine import main

if __name__ == "__main__":
    main()
