import sys

from voevoda.cli.main import main

sys.exit(main())
