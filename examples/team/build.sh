#!/bin/sh
# Stands in for Maven or Gradle: compiles both modules, and the rules' fixture.
set -e
cd "$(dirname "$0")"
javac -d orders/target/classes orders/src/main/java/com/acme/orders/*.java
javac -d billing/target/classes -cp orders/target/classes billing/src/main/java/com/acme/billing/*.java
javac -d jvm-rules/testdata/classes -cp orders/target/classes jvm-rules/testdata/sources/*.java
