import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** How the JVMs of a case are started. */
@Retention(RetentionPolicy.RUNTIME)
@interface Fork {
    /** Each size gets a JVM of its own, so that one does not colour the profile of the next. */
    int[] sizes() default {0};

    String[] options() default {};
}
