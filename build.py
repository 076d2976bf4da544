"""The task runner: sets up the tools that it needs, then hands over to the tasks package.

python build.py          write the static site to dist/
python build.py serve    build, serve and open the game
python build.py check    lint and the quick unit tests
python build.py test     lint, every unit test and the browser tests
python build.py bench    the figures that the docs quote
"""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("King needs Python 3.11 or later: install it from https://www.python.org/")

    from tasks.command_line import main

    sys.exit(main())
