import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Forks a JVM for each case and size. The arguments are the class folder and the names of cases. */
@Fork
final class Launcher {
    public static void main(String[] args) throws Exception {
        Map<String, Class<?>> cases = casesIn(new File(args[0]));
        List<String> names = Arrays.asList(args).subList(1, args.length);
        System.out.printf("JDK %-26s %13s %13s %8s %11s %11s%n", System.getProperty("java.version"),
            "pattern ns", "fix ns", "ratio", "pattern B", "fix B");
        boolean failed = false;
        for (String name : names.isEmpty() ? cases.keySet() : names) {
            if (!cases.containsKey(name)) {
                System.err.println(name + ": no such case on this JDK; it has " + cases.keySet());
                failed = true;
                continue;
            }
            Class<?> type = cases.get(name);
            Fork fork = (type.isAnnotationPresent(Fork.class) ? type : Launcher.class).getAnnotation(Fork.class);
            for (int size : fork.sizes()) {
                failed |= run(size == 0 ? name : name + " " + size, type, size, fork.options()) != 0;
            }
        }
        System.exit(failed ? 1 : 0);
    }

    /** The class ConcatInLoop is the case concat-in-loop. */
    private static Map<String, Class<?>> casesIn(File folder) throws ClassNotFoundException {
        Map<String, Class<?>> cases = new TreeMap<>();
        for (String file : folder.list((parent, name) -> name.matches("\\w+\\.class"))) {
            Class<?> type = Class.forName(file.replace(".class", ""), false, Launcher.class.getClassLoader());
            if (type.getSuperclass() == Case.class) {
                cases.put(type.getName().replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT), type);
            }
        }
        return cases;
    }

    private static int run(String label, Class<?> type, int size, String[] options) throws Exception {
        List<String> command = new ArrayList<>(Arrays.asList(
            System.getProperty("java.home") + "/bin/java", "-cp", System.getProperty("java.class.path"),
            "-Xms512m", "-Xmx512m", "-Xmn64m", "-Xbatch", "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=dontinline,*::pattern", "-XX:CompileCommand=dontinline,*::fix", "-Dsize=" + size));
        command.addAll(Arrays.asList(options));
        command.addAll(Arrays.asList("Harness", type.getName(), label));
        return new ProcessBuilder(command).inheritIO().start().waitFor();
    }
}
