# The source archive builds, and makes the same archive again with no git checkout around it.
. tests/support/check.sh
export MAKEFLAGS=''
name=$(cardtable --version | tr ' ' -)

make -s dist BUILD="$SCRATCH/first" >/dev/null
cd "$SCRATCH" && tar -xzf "first/$name.tar.gz" && cd "$name" || exit
# Packagers optimise at link time, which may part a file's assembly from its C. This always does.
check "it builds" make -s -j2 BUILD=build CC=gcc CFLAGS='-O0 -flto=auto -flto-partition=1to1'
check_equal "and ranks" "$(echo As Ks Qs Js Ts | $RUN build/cardtable rank | cut -f1)" 1
make -s dist BUILD=build >/dev/null
check_equal "a second archive has the same files, and nothing built" \
    "$(tar -tzf "build/$name.tar.gz")" "$(tar -tzf "../first/$name.tar.gz")"
