"""How long ``master`` thinks, beside the release's: in CPython, in Pyodide, and beside the peer."""

from benchmarks import _bots_clock
from benchmarks._bots_peer import Peer, is_installed
from king.arena.players import Named
from tasks.toolchain import run


def main() -> None:
    _bots_clock.main()
    run("node", "tasks/in_pyodide.mjs", _bots_clock.__name__)
    if is_installed():
        views = [v for v in _bots_clock.positions("italian", 2) if v.table.hand.phase == "tricks"]
        _bots_clock.report(views[::2], {"master": Named("master"), "peer": Peer()})


if __name__ == "__main__":
    main()
