def pytest_configure(config):
    config.addinivalue_line("markers", "slow: runs first, and not in `python build.py check`")


def pytest_collection_modifyitems(items):
    """The longest first, so that neither worker is left with one after the other has finished."""
    items.sort(
        key=lambda item: (not item.nodeid.startswith("e2e/"), not item.get_closest_marker("slow"))
    )
