import scala.io.StdIn.readLine

object Player extends App {
  def numbers(): Array[Int] = readLine().split(" ").map(_.toInt)

  val size = numbers()
  numbers()
  val start = numbers()
  var (x, y) = (start(0), start(1))
  var (left, right, top, bottom) = (0, size(0) - 1, 0, size(1) - 1)
  while (true) {
    val clue = readLine()
    if (clue.contains("U")) bottom = y - 1
    if (clue.contains("D")) top = y + 1
    if (clue.contains("L")) right = x - 1
    if (clue.contains("R")) left = x + 1
    x = (left + right) / 2
    y = (top + bottom) / 2
    println(s"$x $y")
  }
}
