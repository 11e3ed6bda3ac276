import sys

from playaids.cli.main import launch

sys.exit(launch())
