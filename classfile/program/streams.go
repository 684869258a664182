package program

import (
	"slices"

	"github.com/jvmadvise/jvmadvise/classfile"
)

var (
	// devices make a system call or a call into zlib for each read or write.
	devices = []string{
		"java.io.FileInputStream", "java.io.FileOutputStream", "java.io.RandomAccessFile",
		"java.util.zip.InflaterInputStream", "java.util.zip.GZIPInputStream", "java.util.zip.ZipInputStream", "java.util.jar.JarInputStream",
		"java.util.zip.DeflaterOutputStream", "java.util.zip.GZIPOutputStream", "java.util.zip.ZipOutputStream", "java.util.jar.JarOutputStream",
	}
	// openers return such a stream.
	openers = []string{
		"java.nio.file.Files.newInputStream", "java.nio.file.Files.newOutputStream", "java.net.Socket.getInputStream", "java.net.Socket.getOutputStream",
		"java.util.zip.ZipFile.getInputStream", "java.util.jar.JarFile.getInputStream",
	}
	// conduits pass each call straight on to the stream that they wrap.
	conduits = []string{
		"java.io.DataInputStream", "java.io.DataOutputStream", "java.io.PushbackInputStream",
		"java.security.DigestInputStream", "java.security.DigestOutputStream", "java.util.zip.CheckedInputStream", "java.util.zip.CheckedOutputStream",
	}
)

// Device returns the file, socket or compressor that a stream reaches with no
// buffer between. For a parameter, it is enough that one caller passes such a stream.
func (v Value) Device() (Value, bool) { return v.device(maxTraceDepth + 1) }

func (v Value) device(depth int) (device Value, ok bool) {
	for _, origin := range v.Origins() {
		if device, ok = origin.deviceAtOrigin(depth); !ok {
			break
		}
	}
	return device, ok
}

func (v Value) deviceAtOrigin(depth int) (Value, bool) {
	t := v.Type()
	switch {
	case t == nil:
		return v, false
	case slices.Contains(devices, t.Name) && (v.Op() == classfile.New || t.Name == "java.io.FileInputStream" || t.Name == "java.io.FileOutputStream"):
		return v, true
	case v.Op().Kind() == classfile.Invoke:
		return v, slices.Contains(openers, v.Site().Ref().Owner.Name+"."+v.Site().Ref().Name)
	case depth == 0:
		return v, false
	}
	behind := v.Passed()
	if constructor, ok := v.Method.Graph.Constructor(v.ID); ok && slices.Contains(conduits, t.Name) {
		behind = v.Method.At(constructor).Arguments()
	}
	for _, stream := range behind {
		if device, ok := stream.device(depth - 1); ok {
			return device, true
		}
	}
	return v, false
}
