// @ABOUT
import scala.io.StdIn.readLine

object Player {
  def readPair(): (Int, Int) = {
    val words = readLine().split(" ")
    (words(0).toInt, words(1).toInt)
  }

  def main(args: Array[String]): Unit = {
    val (width, height) = readPair()
    val jumps = readLine().toInt
    var (x, y) = readPair()

    while (true) {
      // @CLUE
      val clue = readLine()
      Console.err.println(s"${width}x$height, $jumps jumps: $clue")

      // @SEARCH
      x = (x + 1) % width
      y = (y + 1) % height
      println(s"$x $y")
    }
  }
}
