"""Where the packaged game begins. Its one program is also its own worker, and `simulate`'s."""

import multiprocessing
import sys

from privet import cli

if __name__ == "__main__":
    multiprocessing.freeze_support()
    sys.exit(cli.main())
