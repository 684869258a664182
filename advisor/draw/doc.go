// Package draw turns runs and profiles into the series that reports draw.
//
// A series is cut into equal stretches, and keeps the first, the lowest and
// the highest point of each, so a page stays small and no peak is lost. Rates
// are means over a stretch.
package draw
