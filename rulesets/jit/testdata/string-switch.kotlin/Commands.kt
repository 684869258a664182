fun inLoop(words: List<String>): Int {
    var total = 0
    words.forEach {
        when (it) { // want string-switch
            "add" -> total++
            "drop" -> total--
            "clear" -> total = 0
        }
    }
    return total
}

fun notInLoop(word: String) = when (word) {
    "yes" -> 1
    "no" -> 2
    "maybe" -> 3
    else -> 0
}
