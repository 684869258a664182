class Regexes {
  val kept = "[a-z]+".r

  def count(words: List[String], pattern: String): Int = {
    val letters = words.count(word => "[a-z]+".r.findFirstIn(word).isDefined) // want regex-per-call
    val digits = words.count(word => new scala.util.matching.Regex("[0-9]+").findFirstIn(word).isDefined) // want regex-per-call
    letters + digits + words.count(word => kept.findFirstIn(word) == pattern.r.findFirstIn(word))
  }
}
