package shop;

import java.util.function.Supplier;

class Cart {
    @interface SuppressAdvice {
        String[] value();
    }

    String plain(String s) {
        return s.trim();
    }

    String doubled(String s) {
        return s.trim();
    }

    String removed(String s) {
        return s.trim();
    }

    Supplier<String> lambda(String s) {
        return () -> s.trim();
    }

    Supplier<String> anonymous(String s) {
        return new Supplier<String>() {
            public String get() {
                return s.trim();
            }
        };
    }

    @SuppressAdvice("acme-trim")
    String annotated(String s) {
        return s.trim();
    }

    @SuppressAdvice("another-rule")
    String annotatedForAnother(String s) {
        return s.trim();
    }

    String configured(String s) {
        return s.trim();
    }

    @SuppressAdvice("all")
    static class Legacy {
        String any(String s) {
            return s.trim();
        }
    }
}
