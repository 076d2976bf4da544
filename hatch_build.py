"""Puts the built site into the wheel, so that the installed ``king`` needs no Node."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from tasks import site, toolchain

        toolchain.install_npm_packages()
        self._folder = Path(tempfile.mkdtemp(prefix=".site-", dir=self.root)).resolve()
        site.build(self._folder)
        build_data["force_include"][str(self._folder)] = "king/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._folder)
