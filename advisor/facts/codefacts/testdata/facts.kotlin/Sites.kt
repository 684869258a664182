var state = 0

fun probe(): Int = state++

val once by lazy { probe() } // once

fun loops(names: List<String>) {
    names.forEach { probe() } // loop in_loop repeats
    names.asSequence().map { probe() }.toList() // in_loop repeats
    twice() // loop in_loop repeats
    names.firstOrNull()?.let { probe() }
}

@Suppress("NOTHING_TO_INLINE")
inline fun twice() {
    for (i in 1..2) probe() // loop in_loop repeats
}

suspend fun pause() {}

suspend fun resumes(n: Int) {
    for (i in 0 until n) {
        pause()
        probe() // loop in_loop repeats
    }
    probe()
}
