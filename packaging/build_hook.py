"""What hatchling does when a wheel is built: it compiles the engine with mypyc, and lays out a new library.

Editable installs get neither. A machine with no working C compiler gets the interpreted engine.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

C_FLAGS = (
    # Fused multiply-adds round differently, and both builds must give the same fights.
    "-ffp-contract=off",
    # mypyc's error handling makes even a one-line method look too big to inline.
    "-fvisibility=hidden",
    "-finline-limit=1000",
    "--param=inline-unit-growth=300",
    "-fno-math-errno",
)
_WRITE_OUT = """
from pathlib import Path
from keelwright.library.library import Library
from keelwright.library.ready_made import write_out

Library(Path("library.sqlite")).close()
write_out(Path("library.sqlite"), Path("library.sql"))
"""


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        """Making a library takes the core's, but no window and no PDF."""
        return [
            each for each in self.metadata.core.dependencies if not each.lower().startswith(("pyside", "reportlab"))
        ]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = Path(tempfile.mkdtemp(prefix="keelwright-build-"))
        if version != "editable":
            self.add_library(build_data)
            self.add_engine(build_data)

    def add_library(self, build_data: dict[str, Any]) -> None:
        # pip names its build environment in PYTHONPATH.
        paths = [str(Path(self.root, "core")), str(Path(self.root, "resources")), os.environ.get("PYTHONPATH", "")]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
        subprocess.run([sys.executable, "-B", "-c", _WRITE_OUT], cwd=self.scratch, env=environment, check=True)
        build_data["force_include"][str(self.scratch / "library.sql")] = "keelwright_resources/starters/library.sql"

    def add_engine(self, build_data: dict[str, Any]) -> None:
        from setuptools.errors import CCompilerError, ExecError, PlatformError

        shutil.copytree(Path(self.root, "core", "keelwright"), self.scratch / "keelwright")
        try:
            with chdir(self.scratch):
                self.compile()
        except (CCompilerError, ExecError, PlatformError) as error:
            self.app.display_warning(f"The engine was not compiled, so odds will come more slowly: {error}")
            return
        built = self.scratch / "compiled"
        for library in built.rglob("*"):
            if library.is_file():
                build_data["force_include"][str(library)] = library.relative_to(built).as_posix()
        build_data.update(infer_tag=True, pure_python=False)

    def compile(self) -> None:
        from mypyc.build import mypycify
        from setuptools import Distribution

        modules = sorted(
            path.as_posix()
            for pattern in self.config["modules"]
            for path in Path().glob(pattern)
            if path.name != "__init__.py"
        )
        # The build has none of the run-time libraries, and needs types only for the modules it compiles.
        flags = ["--ignore-missing-imports", "--follow-imports=silent"]
        extensions = mypycify([*flags, *modules], opt_level="3", debug_level="0", group_name="keelwright.engine.native")
        if sys.platform != "win32":
            for extension in extensions:
                extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS]
            # The first holds all the code, in one file of C. This shares the work on it among the cores.
            extensions[0].extra_compile_args.append("-flto=auto")
            extensions[0].extra_link_args = ["-flto=auto", "-O3", *C_FLAGS]
        distribution = Distribution({"ext_modules": extensions})
        distribution.get_option_dict("build_ext")["build_lib"] = (__file__, "compiled")
        distribution.run_command("build_ext")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.scratch)
