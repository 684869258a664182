import groovy.transform.CompileStatic

@CompileStatic
class Texts {
    String join(List<String> words) {
        String text = ""
        String last = ""
        for (String word : words) {
            text += word // want concat-in-loop
            last = word + ","
        }
        return text + last
    }

    List<String> numbers(List<String> words) {
        return words.findAll { String word -> word.matches("[0-9]+") } // want regex-per-call
    }
}

/** Dynamic calls hide what they call, so this class gets no findings. */
class Dynamic {
    boolean number(String word) {
        return word.matches("[0-9]+")
    }
}
