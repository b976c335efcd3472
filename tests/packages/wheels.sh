# The Linux wheels: each carries its zlib, and those that can run here install with no compiler.
. tests/support/check.sh
EXPECTED='1 [7462] 0.4621 exact'
USE='import cardtable, numpy
spot = cardtable.equity("AsKs", "QhQd")
ranks = cardtable.rank(numpy.array([[0, 5, 10, 15, 20]] * 999))
print(cardtable.rank("As Ks Qs Js Ts"), numpy.unique(ranks), f"{spot.players[0].equity:.4f}", spot.method)'
pip() { "$BIN/cross/env/bin/python" -m pip --quiet --disable-pip-version-check "$@"; }

check_equal "there are four" "$(ls "$BIN"/wheels/*.whl | grep -c '')" 4
for wheel in "$BIN"/wheels/*.whl; do
    name=${wheel##*abi3-}
    python3 -m zipfile -e "$wheel" "$SCRATCH/$name"
    needed=$(readelf -d "$SCRATCH/$name"/cardtable/_native.abi3.so | grep NEEDED)
    check_contains "$name needs a C library" "$needed" libc
    check_equal "$name needs no zlib" "$(echo "$needed" | grep libz)" ""
done

# Debian has no Python for musl, but its loader can say what the extension would lack there.
lacking=$(/lib/ld-musl-x86_64.so.1 --list "$SCRATCH"/musllinux*x86_64.whl/cardtable/*.so 2>&1 | grep Error)
check_contains "musl's loader misses Python's symbols" "$lacking" PyErr_SetString
check_equal "and nothing else" "$(echo "$lacking" | grep -Ev ': _?Py')" ""

# install_for MACHINE: puts the manylinux wheel and NumPy for Python 3.11 in $SCRATCH/MACHINE.
install_for() {
    pip install --no-compile --only-binary :all: --python-version 3.11 --target "$SCRATCH/$1" \
        --platform "manylinux_2_17_$1" --platform "manylinux2014_$1" "$BIN"/wheels/*manylinux*_"$1".whl
}
cd "$SCRATCH" || exit
install_for x86_64
check_equal "the x86-64 wheel runs" "$(PYTHONPATH=x86_64 /usr/bin/python3.11 -c "$USE")" "$EXPECTED"

# Debian's Python for Arm is only unpacked, since installing it would replace this machine's.
install_for aarch64
apt-get -qq download python3.11-minimal:arm64 libpython3.11-minimal:arm64 \
    libpython3.11-stdlib:arm64 libexpat1:arm64 libffi8:arm64 libssl3:arm64 libstdc++6:arm64 2>/dev/null
for package in *.deb; do dpkg -x "$package" arm; done
check_equal "the aarch64 wheel runs, emulated" "$(PYTHONPATH=aarch64 PYTHONHOME=$PWD/arm/usr \
    qemu-aarch64 -E "LD_LIBRARY_PATH=$PWD/arm/lib/aarch64-linux-gnu:$PWD/arm/usr/lib/aarch64-linux-gnu" \
    arm/usr/bin/python3.11 -c "$USE")" "$EXPECTED"
