"""Each way of installing, into a clean environment, then used from an empty folder."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from support import BUILD, ROOT

USE = """
import cardtable, numpy, sys
assert cardtable.__file__.startswith(sys.prefix)
print(cardtable.rank("As Ks Qs Js Ts"), cardtable.rank(numpy.array([[0, 5, 10, 15, 20]])))
print(cardtable.rank("AsKs2c2d", "QsJsTs", game="omaha"), cardtable.equity("AA", "KK").method)
try:
    import cardtable.dask
except ImportError as error:
    print(error)
"""
EXPECTED = '1 [7462]\n1 exact\ncardtable.dask needs its extra: pip install "cardtable[dask]"\n'


def run(*command, cwd, **environment):
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=cwd, env=inherited | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def built(pattern):
    (path,) = (BUILD / "python/dist").glob(pattern)
    return path


def fresh_copy(folder):
    """The working tree as it is now, without anything that was built in it."""
    unwanted = shutil.ignore_patterns(".git", "build", "*.egg-info", "__pycache__")
    return shutil.copytree(ROOT, folder / "copy", ignore=unwanted)


def repository(folder):
    copy = fresh_copy(folder)
    identity = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *command, cwd=copy)
    return f"git+{copy.as_uri()}"


@pytest.mark.parametrize("source", [lambda _: built("*.whl"), repository], ids=["wheel", "git"])
def test_install(source, tmp_path):
    """The wheel was built from the sdist, and test_docs.py installs from a folder."""
    python, empty = tmp_path / "env/bin/python", tmp_path / "empty"
    empty.mkdir()
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env", cwd=empty)
    # The wheel was built with the usual flags. Here a quick compile matters more.
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--no-compile"]
    run(*pip, source(tmp_path), cwd=empty, CFLAGS="-O0")
    shutil.rmtree(tmp_path / "copy", ignore_errors=True)
    assert run(python, "-c", USE, cwd=empty) == EXPECTED


def test_the_wheel_is_typed_and_on_the_stable_abi():
    wheel = built("*-cp311-abi3-*.whl")
    names = set(zipfile.ZipFile(wheel).namelist())
    assert {"cardtable/_native.abi3.so", "cardtable/_native.pyi", "cardtable/py.typed"} <= names
