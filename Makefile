# Targets marked JDKS need JDK 8, 11, 17, 21 and 25 in $JDKS/8 and so on; .ci/run shows how to get them.
export JDKS ?= $(HOME)/jdks
VERSION ?= $(shell git describe --tags --always --dirty | sed 's/^v//')
FUZZTIME ?= 2m

.PHONY: build test test-race test-jvm test-browser lint check-sarif fuzz bench bench-java docs fixtures options-table dist

build:
	CGO_ENABLED=0 go build -trimpath -o bin/jvmadvise ./cmd/jvmadvise

test:
	go test ./...

test-race:
	go test -race ./...

# JDKS. One package at a time, so that the JVMs under test do not starve each other.
test-jvm:
	go test -tags jvm -p 1 -timeout 30m $$(git grep -l '^//go:build jvm' | xargs -n1 dirname | sort -u | sed 's|^|./|')

test-browser:
	go test -tags browser ./report/html

lint:
	! gofmt -l . | grep .
	go vet -tags jvm,browser ./...
	GOOS=windows go vet ./cmd/jvmadvise
	golangci-lint run

check-sarif: build
	scripts/check-sarif.sh

fuzz:
	scripts/fuzz.sh $(FUZZTIME)

# JDKS. Every command, input kind and format, against its floor.
bench: build
	go test -tags jvm ./cmd/jvmadvise -run '^$$' -bench '$(or $(CASES),.)' -benchtime 5x -timeout 60m -inputs '$(INPUTS)'

# JDKS. What each code pattern costs, against its fix.
bench-java:
	benchmarks/run.sh $(CASES)

# JDKS. Rewrites the generated pages, and the output that the README and the walk-through show.
docs:
	go test -tags jvm ./cmd/jvmadvise -run Docs -update

# JDKS and JDK 7, ecj, scalac, kotlinc, perf, and Scala 2.13 and 3 in $SCALAS/2 and $SCALAS/3.
# Timings differ between recordings, so expect to review the tests.
fixtures:
	rulesets/compile-fixtures.sh
	set -e; for script in $$(git ls-files '*/record.sh' '*/generate.sh'); do $$script; done

# JDKS
options-table:
	go generate ./hotspot

dist:
	scripts/dist.sh $(VERSION)
