// Package hotspot knows the command line of the HotSpot JVM: how options are
// written, which JDK takes which, and what the JVM chooses when none is given.
//
// Secrets are dropped as an option is parsed, so nothing in this package can
// print one. What each JDK accepts was recorded from OpenJDK 8, 11, 17, 21 and
// 25 on Linux x64. Other vendors, platforms and early updates have options
// that those lack, and the reverse. Argument files are not opened.
package hotspot
