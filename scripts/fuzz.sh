#!/usr/bin/env bash
# Runs each fuzz target for the time given. What it finds stays in testdata/fuzz, as a test.
set -euo pipefail
cd "$(dirname "$0")/.."
status=0
while IFS=: read -r file target; do
  echo "== $file ${target#func }"
  go test -pgo=off "./$(dirname "$file")" -run '^$' -fuzz "^${target#func }\$" -fuzzminimizetime 2s -fuzztime "${1:?give a time, such as 2m}" | tail -n 12 || status=1
done < <(git grep -o '^func Fuzz[A-Za-z0-9]*' -- '*_test.go')
exit $status
