#!/usr/bin/env bash
# Holds SARIF to the schema, the specification's rules and GitHub's, with Microsoft's
# SARIF Multitool from npm. It checks the files given, or else a scan of the demo.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
npm install --silent --prefix "$work" @microsoft/sarif-multitool-linux@5.7.0
tool=$work/node_modules/@microsoft/sarif-multitool-linux/Sarif.Multitool
chmod +x "$tool"

if [ $# = 0 ]; then
  (cd "$root" && bin/jvmadvise scan testdata/demo/{app.jar,gc.log} --fail-on never --format sarif="$work/demo.sarif")
  set -- "$work/demo.sarif" "$root/report/testdata/report.sarif"
fi
# The tool exits with 0 whatever it finds.
"$tool" validate "$@" --rule-kind 'Sarif;Gh' --level Error -o "$work/verdict.json" --log ForceOverwrite
node -e '
  const [run] = require(process.argv[1]).runs;
  process.exit(run.results.length > 0 || !run.invocations[0].executionSuccessful ? 1 : 0);' "$work/verdict.json"
echo "SARIF is valid."
