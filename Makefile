# Targets marked JDKS need JDK 8, 11, 17, 21 and 25 in $JDKS/8 and so on; .ci/run shows how to get them.
export JDKS ?= $(HOME)/jdks
VERSION ?= $(shell git describe --tags --always --dirty | sed 's/^v//')
FUZZTIME ?= 2m
# Tests do without cmd/jvmadvise/default.pgo, which would have every package compiled twice.
TEST = go test -pgo=off

.PHONY: build test test-race test-jvm test-browser lint check-sarif fuzz bench bench-java pgo docs fixtures options-table dist

build:
	CGO_ENABLED=0 go build -trimpath -o bin/jvmadvise ./cmd/jvmadvise

test:
	$(TEST) ./...

test-race:
	$(TEST) -race ./...

# JDKS. One package at a time, so that the JVMs under test do not starve each other.
test-jvm:
	$(TEST) -tags jvm -p 1 -timeout 30m $$(git grep -l '^//go:build jvm' | xargs -n1 dirname | sort -u | sed 's|^|./|')

test-browser:
	$(TEST) -tags browser ./report/html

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
	$(TEST) -tags jvm ./cmd/jvmadvise -run '^$$' -bench '$(or $(CASES),Commands)' -benchtime 5x -timeout 60m -inputs '$(INPUTS)'

# JDKS. What each code pattern costs, against its fix.
bench-java:
	benchmarks/run.sh $(CASES)

# JDKS. Records the CPU profile that guides the compiler. A stale one only helps less.
pgo:
	mkdir -p bin
	CGO_ENABLED=0 $(TEST) -trimpath -tags jvm ./cmd/jvmadvise -run '^$$' -bench Training -benchtime 30x -timeout 30m \
		-inputs '$(INPUTS)' -o bin/training.test -cpuprofile bin/training.pprof
	go tool pprof -proto bin/training.test bin/training.pprof >cmd/jvmadvise/default.pgo

# JDKS. Rewrites the generated pages, and the output that the README and the walk-through show.
docs:
	$(TEST) -tags jvm ./cmd/jvmadvise -run Docs -update

# JDKS and JDK 7, ecj, scalac, kotlinc, groovyc 2.4, perf, and Scala 2.13 and 3 in $SCALAS/2 and $SCALAS/3.
# Timings differ between recordings, so expect to review the tests.
fixtures:
	rulesets/compile-fixtures.sh
	set -e; for script in $$(git ls-files '*/record.sh' '*/generate.sh'); do $$script; done

# JDKS
options-table:
	go generate ./hotspot

dist:
	scripts/dist.sh $(VERSION)
