import java.util.concurrent.TimeUnit

object Decoder {
  val first = TimeUnit.values()(0)
  lazy val names = for (i <- 0 until 3) yield TimeUnit.values()(i).name

  def decode(codes: List[Int]): List[TimeUnit] =
    for (code <- codes) yield TimeUnit.values()(code) // want enum-values-in-loop

  def optional(code: Option[Int]): Option[TimeUnit] = code.map(TimeUnit.values()(_))
}
