#!/bin/bash
# Compiles each folder of sources to a jar beside it: testdata/ID gives
# testdata/ID.jar. Without arguments it does all folders of all rules,
# but those with a record.sh.
#
# The end of the folder's name picks the compiler:
#   ID            javac 21          ID.javacN     javac of JDK N
#   ID.ecj        ecj               ID.kotlin     kotlinc
#   ID.groovy     groovyc
#   ID.scala      scalac 2.11       ID.scalaN     scalac of Scala 2.13 or 3
# Sources in a folder named "library" are compiled against but left out of the
# jar. JDK N is $JDKS/N, and the distribution of Scala N is $SCALAS/N; the
# other compilers are on the PATH.
set -euo pipefail
shopt -s globstar nullglob
export LC_ALL=C.UTF-8

compile() {
	local sources=$1 out=$2
	local java=("$sources"/**/*.java)
	case $sources in
	*.ecj) JAVA_HOME=$JDKS/17 PATH=$JDKS/17/bin:$PATH ecj -17 -g -nowarn -proc:none -encoding UTF-8 -d "$out" "${java[@]}" ;;
	*.kotlin) kotlinc -nowarn -jvm-target 17 -d "$out" "$sources"/**/*.kt ;;
	*.groovy) JAVA_HOME=$JDKS/8 groovyc -d "$out" "$sources"/**/*.groovy ;;
	*.scala) JAVA_HOME=$JDKS/8 PATH=$JDKS/8/bin:$PATH scalac -nobootcp -nowarn -d "$out" "$sources"/**/*.scala ;;
	*.scala[23]) JAVA_HOME=$JDKS/21 "$SCALAS/${sources##*.scala}/bin/scalac" -nowarn -d "$out" "$sources"/**/*.scala ;;
	*.javac*) "$JDKS/${sources##*.javac}/bin/javac" -g -nowarn -encoding UTF-8 -d "$out" "${java[@]}" ;;
	*) "$JDKS/21/bin/javac" -g -nowarn -encoding UTF-8 -d "$out" "${java[@]}" ;;
	esac
}

build() {
	local sources=${1%/} out source class
	out=$(mktemp -d)
	compile "$sources" "$out"
	for source in "$sources"/library/**/*.java; do
		class=${source#"$sources"/library/}
		rm -f "$out/${class%.java}"{,\$*}.class
	done
	local jar
	jar=$(realpath "$sources").jar
	rm -f "$jar"
	# A fixed order and date make the same sources give the same bytes.
	(cd "$out" && "$JDKS/21/bin/jar" --create --no-manifest --date 2025-01-01T00:00:00Z --file "$jar" ./**/*.class)
	rm -r "$out"
}

[ $# -gt 0 ] || for folder in "$(dirname "$0")"/*/testdata/*/; do
	sources=("$folder"**/*.{java,kt,scala,groovy})
	[ ${#sources[@]} = 0 ] || [ -e "$folder/record.sh" ] || set -- "$@" "$folder"
done
for folder; do build "$folder"; done
