object Sites {
  var state = 0

  def probe(): Int = { state += 1; state }

  val eager = probe() // once
  lazy val late = probe() // once lock

  def loops(names: List[String], name: Option[String]): Unit = {
    for (n <- names) probe() // in_loop repeats
    for (i <- 0 until 3) probe() // in_loop repeats
    names.foreach(n => println(probe())) // in_loop repeats
    names.filter(n => probe() > 0) // in_loop repeats
    List(1, 2).map(i => "" + probe()) // in_loop repeats
    name.foreach(_ => probe())
    while (state < 9) probe() // loop in_loop repeats
  }
}
