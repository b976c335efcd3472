"""Builds the extension: the whole C library and its tables, under the stable ABI."""

import os
import re
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE_FOLDERS = ["runtime/base", "runtime/lib", "runtime/python/native"]
INCLUDE_FOLDERS = ["tables", "runtime", "runtime/include", "runtime/lib"]
# As in the Makefile. Without contraction, a seed gives the same result on every CPU.
FLAGS = ["-std=c11", "-ffp-contract=off", "-pthread", "-fvisibility=hidden", "-Wno-psabi"]
# Python's own flags vary, and some slow the kernels. A level set in CFLAGS is left alone.
TUNING = [] if "-O" in os.environ.get("CFLAGS", "") else ["-O2", "-g0", "-fno-wrapv"]
# Free-threaded Python has no stable ABI.
STABLE_ABI = not sysconfig.get_config_var("Py_GIL_DISABLED")
ON_WINDOWS = sys.platform == "win32"
OTHER_SYSTEM = "os_posix" if ON_WINDOWS else "os_windows"
# As in mk/system.mk: gcc cannot align wide vectors on the stack there.
SYSTEM_FLAGS = ["-Wa,-muse-unaligned-vector-move"] if ON_WINDOWS else []
# On Linux, calls stay inside the extension even if the process has loaded another libcardtable.
LINK_FLAGS = {"linux": ["-Wl,-Bsymbolic"], "win32": ["-static"]}.get(sys.platform, [])


def files(folders: list[str], pattern: str) -> list[str]:
    return sorted({str(path) for folder in folders for path in Path(folder).rglob(pattern)})


def version() -> str:
    header = Path("runtime/include/cardtable.h").read_text(encoding="utf-8")
    return str(re.findall(r'#define CT_VERSION "(.*)"', header)[0])


class ParallelBuild(build_ext):
    """setuptools compiles the files of one extension one after another."""

    def build_extension(self, ext: Extension) -> None:
        compile_files = self.compiler.compile

        def compile_each(sources: list[str], **options: Any) -> list[str]:
            with ThreadPoolExecutor(self.parallel or os.cpu_count()) as pool:
                return list(pool.map(lambda file: compile_files([file], **options)[0], sources))

        setattr(self.compiler, "compile", compile_each)  # noqa: B010
        super().build_extension(ext)


setup(
    version=version(),
    ext_modules=[
        Extension(
            "cardtable._native",
            sources=[name for name in files(SOURCE_FOLDERS, "*.c") if OTHER_SYSTEM not in name],
            depends=files([*SOURCE_FOLDERS, "runtime/include"], "*.h") + files(["tables"], "*.*"),
            include_dirs=INCLUDE_FOLDERS,
            define_macros=[
                ("_GNU_SOURCE", "1"),
                *([("Py_LIMITED_API", "0x030B0000")] * STABLE_ABI),
            ],
            extra_compile_args=FLAGS + SYSTEM_FLAGS + TUNING,
            extra_link_args=["-pthread", *LINK_FLAGS],
            libraries=["z", "m"],
            py_limited_api=STABLE_ABI,
        )
    ],
    cmdclass={"build_ext": ParallelBuild},
    options={
        "build": {"build_base": "build/python/setuptools"},
        "bdist_wheel": {"py_limited_api": "cp311"} if STABLE_ABI else {},
        "build_ext": {"compiler": "mingw32"} if ON_WINDOWS else {},
    },
)
