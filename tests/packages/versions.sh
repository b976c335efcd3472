# Other Pythons: NEWER_PYTHON is 3.12 or later, and FREE_PYTHON is a free-threaded build.
. tests/support/check.sh
export CFLAGS=-O0 PIP_QUIET=1 PIP_DISABLE_PIP_VERSION_CHECK=1
# A missing reference to None or True ends Python 3.11 after some thousands of calls.
USE='import cardtable
for _ in range(20000):
    cardtable.describe("As Ks 2c 2d", "Qs Js Ts", game="omaha")
    cardtable.rank(["As Ks Qs Js Ts"])
    cardtable.showdown("QsJsTs2c3d|AsKs|9c9d")
    cardtable.nowin("Q649T")
print(cardtable.rank("As Ks Qs Js Ts"), cardtable.equity("AA", "KK").method)'
mkdir "$SCRATCH/source"
cp -R pyproject.toml setup.py MANIFEST.in README.md runtime tables "$SCRATCH/source"
cd "$SCRATCH" || exit

# use PYTHON PACKAGE: installs into a new environment, and runs it there.
use() {
    "$1" -m venv --clear env && env/bin/pip install --no-compile "$2" &&
        env/bin/python -W ignore -c "$USE"
}
"$NEWER_PYTHON" -m venv newer && newer/bin/pip wheel --no-deps ./source
check_equal "a wheel from a newer Python runs on 3.11" "$(use /usr/bin/python3.11 ./*.whl)" "1 exact"
check_equal "where no call that takes a format would refuse a # in it" \
    "$(nm -D env/lib/*/site-packages/cardtable/_native.abi3.so |
        grep -E ' (PyArg_.*Parse.*|Py_.*BuildValue|PyObject_Call(Function|Method))$')" ""
check_equal "and on that Python" "$(use "$NEWER_PYTHON" ./*.whl)" "1 exact"
check_equal "free-threaded Python builds from source" "$(use "$FREE_PYTHON" ./source)" "1 exact"
