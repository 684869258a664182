class Texts {
  def join(words: List[String]): String = {
    var text = ""
    for (word <- words) text += word // want concat-in-loop
    text
  }

  def last(words: List[String]): String = {
    var text = ""
    for (word <- words) text = word + ","
    text
  }

  def ranks(words: List[String]): List[Int] = words.map {
    case "a" | "b" | "c" | "d" | "e" | "f" | "g" | "h" => 1 // want long-equals-chain
    case "i" | "j" | "k" | "l" | "m" | "n" | "o" | "p" => 2
    case _ => 0
  }
}
