package model

// A Process is what an input says about the JVM.
type Process struct {
	PID int64
	// JDK is the feature release, and VM a name such as "OpenJDK 64-Bit Server VM".
	JDK int
	VM  string
	// Options are the -X and -XX options given, as hotspot.Report lists them.
	Options []string
	// Flags holds the JVM's numeric flags, and its boolean ones as 0 and 1.
	Flags map[string]int64
}
