"""``python -m whistcore``."""

import sys

from whistcore._cli.main import main

if __name__ == "__main__":
    sys.exit(main())
