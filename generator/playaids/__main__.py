import sys

from playaids.cli.main import main

sys.exit(main())
