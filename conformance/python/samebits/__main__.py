"""The `samebits` command."""

import sys

from . import _native
from ._values import own_command


def main() -> None:
    sys.exit(_native.main(["samebits", *sys.argv[1:]], own_command()))


if __name__ == "__main__":
    main()
