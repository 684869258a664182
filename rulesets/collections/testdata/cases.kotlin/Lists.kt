private val sides = listOf("buy", "sell")

fun known(words: List<String>, names: List<String>) = words.filter { it in names } // want list-search-in-loop

fun orders(words: List<String>) = words.filter { it in sides }
