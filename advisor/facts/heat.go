package facts

// Runnable is a method or an instruction, which a profile can have seen run.
// Its findings rise when it is hot, and sink when a well-sampled profile never
// saw it. Its location has a bytecode index unless it is a whole method.
type Runnable interface {
	Located
	// Recurs is false for code that runs once, such as an initialiser. What
	// is wrong with such code does not depend on how hot it is.
	Recurs() bool
}
