"""The `samebits` command."""

import os
import sys

from . import _native

# The command in a new process. It leaves out the package, whose numpy takes much time and memory.
_ALONE = """
import sys
sys.path.append(sys.argv[1])
import _native
sys.exit(_native.main(sys.argv[1:], []))
"""


def main() -> None:
    again = [sys.executable, "-I", "-S", "-c", _ALONE, os.path.dirname(_native.__file__)]
    sys.exit(_native.main(["samebits", *sys.argv[1:]], again))


if __name__ == "__main__":
    main()
