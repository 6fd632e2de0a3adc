"""Where the packaged game begins. Its one program is also its own worker, and `simulate`'s."""

import multiprocessing
import sys

from privet import cli
from privet.referee import worker_process
from privet.referee.worker import AS_WORKER

if __name__ == "__main__":
    multiprocessing.freeze_support()
    if sys.argv[1:] == [AS_WORKER]:
        worker_process.main()
    sys.exit(cli.main())
