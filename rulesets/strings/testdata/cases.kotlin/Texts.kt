private val kept = Regex("[a-z]+")
private val late by lazy { Regex("[0-9]+") }

fun join(words: List<String>): String {
    var text = ""
    words.forEach { text += it } // want concat-in-loop
    return text
}

fun count(words: List<String>): Int {
    var sum = 0
    for (w in words) {
        if (Regex("[a-z]+").matches(w)) sum++ // want regex-per-call
        if (kept.matches(w) || late.matches(w)) sum++
        if (w == "a" || w == "b" || w == "c" || w == "d" || w == "e" || w == "f") sum += 1 // kotlinc makes a switch of it
        else if (w == "g" || w == "h" || w == "i" || w == "j" || w == "k") sum += 2
        else if (w == "l" || w == "m" || w == "n" || w == "o" || w == "p") sum += 3
    }
    return sum
}
