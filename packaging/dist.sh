#!/bin/sh
# Writes FOLDER/NAME.tar.gz from the source tree. Arguments: NAME FOLDER.
set -eu
name=$1 folder=$2
mkdir -p "$folder"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# In a checkout, what git tracks; in an unpacked archive, all but what builds and tools leave.
if [ -e .git ]; then
    git ls-files -z
else
    find . \( -path ./build -o -path ./dist -o -samefile "$folder" -o -name __pycache__ \
        -o -name '*.egg-info' -o -name '.*_cache' -o -name .venv \) -prune -o ! -type d -print0
fi >"$stage/list"

mkdir "$stage/$name"
xargs -0 cp -P --parents -t "$stage/$name" <"$stage/list"
tar -czf "$folder/$name.tar.gz" -C "$stage" --sort=name --owner=0 --group=0 --numeric-owner \
    --mode=go-w,a+rX "$name"
echo "$folder/$name.tar.gz"
