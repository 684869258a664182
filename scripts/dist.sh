#!/usr/bin/env bash
# Builds static archives and their checksums in dist/. The argument is the version.
set -euo pipefail
cd "$(dirname "$0")/.."
version=${1:?give the version}
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
rm -rf dist
mkdir dist

# licences prints the licence of Go, of each module in the binary, and of the embedded chart library.
licences() {
  {
    echo "Go $(go env GOROOT)"
    go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/jvmadvise | sort -u
    echo "uPlot report/html"
  } | while read -r name folder; do
    printf '\n==== %s\n\n' "$name"
    find "$folder" -maxdepth 3 -type f \( -iname '*licen[sc]e*' -o -name 'COPYING*' -o -name 'NOTICE*' \) ! -name '*.go' | sort | xargs cat
  done
}

export CGO_ENABLED=0
for target in {linux,darwin,windows}_{amd64,arm64}; do
  export GOOS=${target%_*} GOARCH=${target#*_}
  mkdir "$stage/$target"
  go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$stage/$target/" ./cmd/jvmadvise
  cp -R README.md docs "$stage/$target"
  licences >"$stage/$target/THIRD-PARTY.txt"
  (cd "$stage/$target" && tar -cz -- *) >"dist/jvmadvise_${version}_$target.tar.gz"
done
(cd dist && shasum -a 256 -- *.tar.gz >"jvmadvise_${version}_checksums.txt")
