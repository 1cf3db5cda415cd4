"""`python -m bot` is `weathergage`."""

import sys

from bot.cli import main

sys.exit(main())
