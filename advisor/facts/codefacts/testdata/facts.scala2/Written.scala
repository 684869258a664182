trait Mixin { def mixedIn: Int = 1 }

case class Written(x: Int) extends Mixin {
  def byHand(y: Int) = x + y
}
