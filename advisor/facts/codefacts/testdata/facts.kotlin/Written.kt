data class Written(val x: Int) {
    fun byHand(y: Int = 1) = x + y
}
