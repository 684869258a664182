package classfile

// An Opcode is the operation of an instruction (JVMS 6.5).
type Opcode uint8

// The opcodes that analyses single out. The others are told by Kind and String.
const (
	AconstNull      Opcode = 0x01
	IconstM1        Opcode = 0x02
	Iconst0         Opcode = 0x03
	Iconst5         Opcode = 0x08
	Lconst0         Opcode = 0x09
	Lconst1         Opcode = 0x0a
	Fconst0         Opcode = 0x0b
	Fconst2         Opcode = 0x0d
	Dconst0         Opcode = 0x0e
	Dconst1         Opcode = 0x0f
	Bipush          Opcode = 0x10
	Sipush          Opcode = 0x11
	Ldc             Opcode = 0x12
	ldcW            Opcode = 0x13
	ldc2W           Opcode = 0x14
	Iload           Opcode = 0x15
	iload0          Opcode = 0x1a
	aload3          Opcode = 0x2d
	Iaload          Opcode = 0x2e
	Aaload          Opcode = 0x32
	Istore          Opcode = 0x36
	istore0         Opcode = 0x3b
	astore3         Opcode = 0x4e
	Aastore         Opcode = 0x53
	Pop             Opcode = 0x57
	Iadd            Opcode = 0x60
	Ladd            Opcode = 0x61
	Isub            Opcode = 0x64
	Lsub            Opcode = 0x65
	Iinc            Opcode = 0x84
	Lcmp            Opcode = 0x94
	Ifeq            Opcode = 0x99
	Ifne            Opcode = 0x9a
	Goto            Opcode = 0xa7
	Jsr             Opcode = 0xa8
	Ret             Opcode = 0xa9
	Tableswitch     Opcode = 0xaa
	Lookupswitch    Opcode = 0xab
	Ireturn         Opcode = 0xac
	Areturn         Opcode = 0xb0
	Return          Opcode = 0xb1
	Getstatic       Opcode = 0xb2
	Putstatic       Opcode = 0xb3
	Getfield        Opcode = 0xb4
	Putfield        Opcode = 0xb5
	Invokevirtual   Opcode = 0xb6
	Invokespecial   Opcode = 0xb7
	Invokestatic    Opcode = 0xb8
	Invokeinterface Opcode = 0xb9
	Invokedynamic   Opcode = 0xba
	New             Opcode = 0xbb
	Newarray        Opcode = 0xbc
	Anewarray       Opcode = 0xbd
	Arraylength     Opcode = 0xbe
	Athrow          Opcode = 0xbf
	Checkcast       Opcode = 0xc0
	Instanceof      Opcode = 0xc1
	Monitorenter    Opcode = 0xc2
	Monitorexit     Opcode = 0xc3
	wide            Opcode = 0xc4
	Multianewarray  Opcode = 0xc5
	Ifnull          Opcode = 0xc6
	Ifnonnull       Opcode = 0xc7
	gotoW           Opcode = 0xc8
	jsrW            Opcode = 0xc9
)

// A Kind is a family of opcodes.
type Kind uint8

// The kinds.
const (
	Other Kind = iota
	Constant
	Load  // of a local variable
	Store // to a local variable
	ArrayLoad
	ArrayStore
	Shuffle    // pop, dup and swap
	Arithmetic // also conversions, comparisons and iinc
	Branch     // goes to its target or on to the next instruction; also jsr
	Jump
	Switch
	Exit // the returns, athrow and ret
	FieldAccess
	Invoke
	Allocate
)

// String returns the mnemonic.
func (op Opcode) String() string { return opcodes[op].name }

// Kind returns the family of the opcode.
func (op Opcode) Kind() Kind { return opcodes[op].kind }

// HasReceiver reports whether the opcode calls a method on an object.
func (op Opcode) HasReceiver() bool { return op == Invokespecial || op.Dispatches() }

// Dispatches reports whether the opcode picks a method by its receiver's class.
func (op Opcode) Dispatches() bool { return op == Invokevirtual || op == Invokeinterface }

// Effect returns the types that the opcode pops, deepest first, and pushes:
// I, J, F, D, and A for a reference. It leaves out what depends on the
// instruction: field access, calls, ldc, shuffles and multianewarray's lengths.
func (op Opcode) Effect() (pops, pushes string) { return opcodes[op].pops, opcodes[op].pushes }

// An encoding is the layout of the bytes after an opcode.
type encoding uint8

const (
	plain encoding = iota
	byteValue
	shortValue
	bytePool
	poolIndex
	paddedPool // a pool index and two bytes that add nothing
	dimensions // a pool index and a count
	local
	increment
	offset
	wideOffset
	table
)

var opcodes = [256]struct {
	name         string
	kind         Kind
	pops, pushes string
	encoding     encoding
}{
	{"nop", Other, "", "", plain},
	{"aconst_null", Constant, "", "A", plain},
	{"iconst_m1", Constant, "", "I", plain},
	{"iconst_0", Constant, "", "I", plain},
	{"iconst_1", Constant, "", "I", plain},
	{"iconst_2", Constant, "", "I", plain},
	{"iconst_3", Constant, "", "I", plain},
	{"iconst_4", Constant, "", "I", plain},
	{"iconst_5", Constant, "", "I", plain},
	{"lconst_0", Constant, "", "J", plain},
	{"lconst_1", Constant, "", "J", plain},
	{"fconst_0", Constant, "", "F", plain},
	{"fconst_1", Constant, "", "F", plain},
	{"fconst_2", Constant, "", "F", plain},
	{"dconst_0", Constant, "", "D", plain},
	{"dconst_1", Constant, "", "D", plain},
	{"bipush", Constant, "", "I", byteValue},
	{"sipush", Constant, "", "I", shortValue},
	{"ldc", Constant, "", "", bytePool},
	{"ldc_w", Constant, "", "", poolIndex},
	{"ldc2_w", Constant, "", "", poolIndex},
	{"iload", Load, "", "I", local},
	{"lload", Load, "", "J", local},
	{"fload", Load, "", "F", local},
	{"dload", Load, "", "D", local},
	{"aload", Load, "", "A", local},
	{"iload_0", Load, "", "I", plain},
	{"iload_1", Load, "", "I", plain},
	{"iload_2", Load, "", "I", plain},
	{"iload_3", Load, "", "I", plain},
	{"lload_0", Load, "", "J", plain},
	{"lload_1", Load, "", "J", plain},
	{"lload_2", Load, "", "J", plain},
	{"lload_3", Load, "", "J", plain},
	{"fload_0", Load, "", "F", plain},
	{"fload_1", Load, "", "F", plain},
	{"fload_2", Load, "", "F", plain},
	{"fload_3", Load, "", "F", plain},
	{"dload_0", Load, "", "D", plain},
	{"dload_1", Load, "", "D", plain},
	{"dload_2", Load, "", "D", plain},
	{"dload_3", Load, "", "D", plain},
	{"aload_0", Load, "", "A", plain},
	{"aload_1", Load, "", "A", plain},
	{"aload_2", Load, "", "A", plain},
	{"aload_3", Load, "", "A", plain},
	{"iaload", ArrayLoad, "AI", "I", plain},
	{"laload", ArrayLoad, "AI", "J", plain},
	{"faload", ArrayLoad, "AI", "F", plain},
	{"daload", ArrayLoad, "AI", "D", plain},
	{"aaload", ArrayLoad, "AI", "A", plain},
	{"baload", ArrayLoad, "AI", "I", plain},
	{"caload", ArrayLoad, "AI", "I", plain},
	{"saload", ArrayLoad, "AI", "I", plain},
	{"istore", Store, "I", "", local},
	{"lstore", Store, "J", "", local},
	{"fstore", Store, "F", "", local},
	{"dstore", Store, "D", "", local},
	{"astore", Store, "A", "", local},
	{"istore_0", Store, "I", "", plain},
	{"istore_1", Store, "I", "", plain},
	{"istore_2", Store, "I", "", plain},
	{"istore_3", Store, "I", "", plain},
	{"lstore_0", Store, "J", "", plain},
	{"lstore_1", Store, "J", "", plain},
	{"lstore_2", Store, "J", "", plain},
	{"lstore_3", Store, "J", "", plain},
	{"fstore_0", Store, "F", "", plain},
	{"fstore_1", Store, "F", "", plain},
	{"fstore_2", Store, "F", "", plain},
	{"fstore_3", Store, "F", "", plain},
	{"dstore_0", Store, "D", "", plain},
	{"dstore_1", Store, "D", "", plain},
	{"dstore_2", Store, "D", "", plain},
	{"dstore_3", Store, "D", "", plain},
	{"astore_0", Store, "A", "", plain},
	{"astore_1", Store, "A", "", plain},
	{"astore_2", Store, "A", "", plain},
	{"astore_3", Store, "A", "", plain},
	{"iastore", ArrayStore, "AII", "", plain},
	{"lastore", ArrayStore, "AIJ", "", plain},
	{"fastore", ArrayStore, "AIF", "", plain},
	{"dastore", ArrayStore, "AID", "", plain},
	{"aastore", ArrayStore, "AIA", "", plain},
	{"bastore", ArrayStore, "AII", "", plain},
	{"castore", ArrayStore, "AII", "", plain},
	{"sastore", ArrayStore, "AII", "", plain},
	{"pop", Shuffle, "", "", plain},
	{"pop2", Shuffle, "", "", plain},
	{"dup", Shuffle, "", "", plain},
	{"dup_x1", Shuffle, "", "", plain},
	{"dup_x2", Shuffle, "", "", plain},
	{"dup2", Shuffle, "", "", plain},
	{"dup2_x1", Shuffle, "", "", plain},
	{"dup2_x2", Shuffle, "", "", plain},
	{"swap", Shuffle, "", "", plain},
	{"iadd", Arithmetic, "II", "I", plain},
	{"ladd", Arithmetic, "JJ", "J", plain},
	{"fadd", Arithmetic, "FF", "F", plain},
	{"dadd", Arithmetic, "DD", "D", plain},
	{"isub", Arithmetic, "II", "I", plain},
	{"lsub", Arithmetic, "JJ", "J", plain},
	{"fsub", Arithmetic, "FF", "F", plain},
	{"dsub", Arithmetic, "DD", "D", plain},
	{"imul", Arithmetic, "II", "I", plain},
	{"lmul", Arithmetic, "JJ", "J", plain},
	{"fmul", Arithmetic, "FF", "F", plain},
	{"dmul", Arithmetic, "DD", "D", plain},
	{"idiv", Arithmetic, "II", "I", plain},
	{"ldiv", Arithmetic, "JJ", "J", plain},
	{"fdiv", Arithmetic, "FF", "F", plain},
	{"ddiv", Arithmetic, "DD", "D", plain},
	{"irem", Arithmetic, "II", "I", plain},
	{"lrem", Arithmetic, "JJ", "J", plain},
	{"frem", Arithmetic, "FF", "F", plain},
	{"drem", Arithmetic, "DD", "D", plain},
	{"ineg", Arithmetic, "I", "I", plain},
	{"lneg", Arithmetic, "J", "J", plain},
	{"fneg", Arithmetic, "F", "F", plain},
	{"dneg", Arithmetic, "D", "D", plain},
	{"ishl", Arithmetic, "II", "I", plain},
	{"lshl", Arithmetic, "JI", "J", plain},
	{"ishr", Arithmetic, "II", "I", plain},
	{"lshr", Arithmetic, "JI", "J", plain},
	{"iushr", Arithmetic, "II", "I", plain},
	{"lushr", Arithmetic, "JI", "J", plain},
	{"iand", Arithmetic, "II", "I", plain},
	{"land", Arithmetic, "JJ", "J", plain},
	{"ior", Arithmetic, "II", "I", plain},
	{"lor", Arithmetic, "JJ", "J", plain},
	{"ixor", Arithmetic, "II", "I", plain},
	{"lxor", Arithmetic, "JJ", "J", plain},
	{"iinc", Arithmetic, "", "I", increment},
	{"i2l", Arithmetic, "I", "J", plain},
	{"i2f", Arithmetic, "I", "F", plain},
	{"i2d", Arithmetic, "I", "D", plain},
	{"l2i", Arithmetic, "J", "I", plain},
	{"l2f", Arithmetic, "J", "F", plain},
	{"l2d", Arithmetic, "J", "D", plain},
	{"f2i", Arithmetic, "F", "I", plain},
	{"f2l", Arithmetic, "F", "J", plain},
	{"f2d", Arithmetic, "F", "D", plain},
	{"d2i", Arithmetic, "D", "I", plain},
	{"d2l", Arithmetic, "D", "J", plain},
	{"d2f", Arithmetic, "D", "F", plain},
	{"i2b", Arithmetic, "I", "I", plain},
	{"i2c", Arithmetic, "I", "I", plain},
	{"i2s", Arithmetic, "I", "I", plain},
	{"lcmp", Arithmetic, "JJ", "I", plain},
	{"fcmpl", Arithmetic, "FF", "I", plain},
	{"fcmpg", Arithmetic, "FF", "I", plain},
	{"dcmpl", Arithmetic, "DD", "I", plain},
	{"dcmpg", Arithmetic, "DD", "I", plain},
	{"ifeq", Branch, "I", "", offset},
	{"ifne", Branch, "I", "", offset},
	{"iflt", Branch, "I", "", offset},
	{"ifge", Branch, "I", "", offset},
	{"ifgt", Branch, "I", "", offset},
	{"ifle", Branch, "I", "", offset},
	{"if_icmpeq", Branch, "II", "", offset},
	{"if_icmpne", Branch, "II", "", offset},
	{"if_icmplt", Branch, "II", "", offset},
	{"if_icmpge", Branch, "II", "", offset},
	{"if_icmpgt", Branch, "II", "", offset},
	{"if_icmple", Branch, "II", "", offset},
	{"if_acmpeq", Branch, "AA", "", offset},
	{"if_acmpne", Branch, "AA", "", offset},
	{"goto", Jump, "", "", offset},
	{"jsr", Branch, "", "", offset},
	{"ret", Exit, "", "", local},
	{"tableswitch", Switch, "I", "", table},
	{"lookupswitch", Switch, "I", "", table},
	{"ireturn", Exit, "I", "", plain},
	{"lreturn", Exit, "J", "", plain},
	{"freturn", Exit, "F", "", plain},
	{"dreturn", Exit, "D", "", plain},
	{"areturn", Exit, "A", "", plain},
	{"return", Exit, "", "", plain},
	{"getstatic", FieldAccess, "", "", poolIndex},
	{"putstatic", FieldAccess, "", "", poolIndex},
	{"getfield", FieldAccess, "", "", poolIndex},
	{"putfield", FieldAccess, "", "", poolIndex},
	{"invokevirtual", Invoke, "", "", poolIndex},
	{"invokespecial", Invoke, "", "", poolIndex},
	{"invokestatic", Invoke, "", "", poolIndex},
	{"invokeinterface", Invoke, "", "", paddedPool},
	{"invokedynamic", Invoke, "", "", paddedPool},
	{"new", Allocate, "", "A", poolIndex},
	{"newarray", Allocate, "I", "A", byteValue},
	{"anewarray", Allocate, "I", "A", poolIndex},
	{"arraylength", Other, "A", "I", plain},
	{"athrow", Exit, "A", "", plain},
	{"checkcast", Other, "A", "A", poolIndex},
	{"instanceof", Other, "A", "I", poolIndex},
	{"monitorenter", Other, "A", "", plain},
	{"monitorexit", Other, "A", "", plain},
	{"wide", Other, "", "", plain},
	{"multianewarray", Allocate, "", "A", dimensions},
	{"ifnull", Branch, "A", "", offset},
	{"ifnonnull", Branch, "A", "", offset},
	{"goto_w", Jump, "", "", wideOffset},
	{"jsr_w", Branch, "", "", wideOffset},
}
