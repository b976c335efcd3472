#!/bin/sh
# Cross-builds the Linux wheels with zig, and has auditwheel check and tag each one.
# Arguments: a Python that has the tools of requirements.txt, the output folder, and any platforms.
set -eu
python=$1 folder=$2
shift 2
[ $# -gt 0 ] || set -- manylinux_2_17_x86_64 manylinux_2_17_aarch64 musllinux_1_2_x86_64 musllinux_1_2_aarch64
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
PATH=$(dirname "$python"):$PATH

# The stable ABI's headers are the same for every 64-bit Linux, so this machine's serve them all.
# Debian's pyconfig.h only chooses among the files of the architectures that are installed.
headers=$("$python" -c 'import sysconfig; print(sysconfig.get_path("include"))')
cp -RL "$headers" "$work/include"
own_config=/usr/include/$(cc -dumpmachine)/$(basename "$headers")/pyconfig.h
case $headers in /usr/include/*) [ ! -f "$own_config" ] || cp "$own_config" "$work/include" ;; esac
cp "${ZLIB_HEADERS:=/usr/include}/zlib.h" "$ZLIB_HEADERS/zconf.h" "$work/include"

# zig links to "libc.so". musl's loader takes either name for itself, but auditwheel knows only one.
name_musl_as_alpine_does() (
    "$python" -m zipfile -e "$1" "$1.files"
    cd "$1.files"
    patchelf --replace-needed libc.so "libc.musl-$2.so.1" cardtable/*.so
    "$python" -m zipfile -c "$1" ./*
)

for platform; do
    machine=${platform#*linux_*_*_}
    case $platform in
    manylinux*) target=$machine-linux-gnu.2.17 ;;
    *) target=$machine-linux-musl ;;
    esac
    # A folder with only the static zlib puts it inside the extension.
    mkdir -p "$work/$platform/zlib"
    cp "${ZLIB_ROOT:-/usr/lib}/$machine-linux-gnu/libz.a" "$work/$platform/zlib"
    printf '[build]\nbuild_base = %s\n' "$work/$platform/build" >"$work/setup.cfg"
    compiler="$python -m ziglang cc -target $target"
    CC=$compiler LDSHARED="$compiler -shared -s" CFLAGS="-O2 -g0 -I$work/include" \
        LDFLAGS="-L$work/$platform/zlib" DIST_EXTRA_CONFIG="$work/setup.cfg" \
        _PYTHON_HOST_PLATFORM=linux-$machine \
        "$python" -m build --quiet --wheel --no-isolation --outdir "$work/$platform"
    wheel=$(ls "$work/$platform"/*.whl)
    case $platform in musllinux*) name_musl_as_alpine_does "$wheel" "$machine" ;; esac
    # auditwheel gives the oldest tag that the wheel earns, so the listing fails if that is newer.
    "$python" -m auditwheel repair --wheel-dir "$folder" "$wheel" 2>"$work/log" ||
        { cat "$work/log" >&2 && exit 1; }
    ls "$folder"/*"$platform"*.whl
done
