#!/usr/bin/env bash
# Runs actionlint on the example workflow, with its use of the action pointed at
# a local copy, so that the action's metadata and inputs are checked too.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p .git .github/workflows action
cp "$root/action.yml" action
sed 's|OWNER/jvmadvise@COMMIT|./action|' "$root/examples/workflows/jvmadvise.yml" >.github/workflows/jvmadvise.yml
actionlint
echo "The workflow and the action pass actionlint."
