enum class Token(text: String) { // want enum-static-init
    WORD("\\w+"), NUMBER("\\d+");

    val regex = Regex(text)
}

enum class Lazy(text: String) {
    WORD("\\w+"), NUMBER("\\d+");

    val regex by lazy { Regex(text) }
}
