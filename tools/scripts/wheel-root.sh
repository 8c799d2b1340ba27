#!/bin/bash
# usage: wheel-root.sh FOLDER WHEEL...
# Makes a Debian root with Python and no LLVM, and runs the README's commands
# there with the wheels alone.
set -euo pipefail
root=$1
shift

# shellcheck disable=SC2016 # apt-get expands it.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Codename: bookworm' | head -1)
[[ -e $root/usr/bin/python3 ]] ||
  debootstrap --variant=minbase --include=python3-venv bookworm "$root" "$mirror" >/dev/null
rm -rf "$root/try"
mkdir -p "$root/try/rules" "$root/try/tests"
build/venv/bin/pip download --quiet --dest "$root/try/wheels" "$@" 'tosa-rewrite[tflite]'
cp test/vela/Inputs/networks.py "$root/try"
cp test/Inputs/log-of-exp.mlir "$root/try/model.mlir"
cat >"$root/try/rules/own.pdll" <<'RULE'
#include "tosa-rewrite.pdll"
#include "mlir/Dialect/Tosa/IR/TosaOps.td"
Pattern DropLogOfExp
  => replace op<tosa.log>(op<tosa.exp>(x: Value<type: Type>)) -> (type) with x;
RULE
{
  echo '// check-flags: --finite-inputs --atol=1e-6'
  echo '// CHECK-NOT: tosa.log'
  grep -v '^//' test/Inputs/log-of-exp.mlir
} >"$root/try/tests/own.mlir"

# The programs find their own folder through /proc.
unshare --mount --pid --fork --mount-proc="$root/proc" chroot "$root" /bin/sh -eux <<'INSIDE'
cd /try
test ! -e /usr/lib/llvm-22
python3 -m venv venv
venv/bin/pip install --quiet --no-index --find-links wheels 'tosa-rewrite[check]'
venv/bin/tosa-rewrite model.mlir -o model.tosa
venv/bin/tosa-rewrite --rules=rules --trace model.tosa
venv/bin/tosa-rewrite-check --prove model.tosa
venv/bin/tosa-rewrite-check --only-rule=MergeClamps --explore --prove
venv/bin/tosa-rewrite-test --rules=rules tests
venv/bin/pip install --quiet --no-index --find-links wheels 'tosa-rewrite[tflite]'
venv/bin/python networks.py
venv/bin/tosa-rewrite-vela classifier.tflite --accelerator-config=ethos-u55-128 --output-dir out \
  --extra-weights=4096 | grep 'kept the rewritten model'
INSIDE
