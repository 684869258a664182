#!/bin/sh
# Compiles the fixtures of this package, and those of the facts on code.
cd "$(dirname "$0")/../.." || exit
exec rulesets/compile-fixtures.sh classfile/testdata/*/ advisor/facts/codefacts/testdata/facts*/
