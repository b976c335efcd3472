"""Settings for every test, and for the processes that the tests start."""

import os
import sys
from pathlib import Path

BUILD = Path(os.environ.get("BUILD", Path(__file__).parents[2] / "build"))

# Otherwise each process may compile pandas and Dask anew, which takes longer than its test.
sys.dont_write_bytecode, sys.pycache_prefix = False, str(BUILD.resolve() / "python/bytecode")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["PYTHONPYCACHEPREFIX"] = sys.pycache_prefix
# The idle threads of these libraries spin, which is slow on a machine that has other work.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
