// @ABOUT
fun readNumbers(): List<Int> = readln().split(" ").map { it.toInt() }

fun main() {
    val (width, height) = readNumbers()
    val (jumps) = readNumbers()
    var (x, y) = readNumbers()

    while (true) {
        // @CLUE
        val clue = readln()
        System.err.println("${width}x$height, $jumps jumps: $clue")

        // @SEARCH
        x = (x + 1) % width
        y = (y + 1) % height
        println("$x $y")
    }
}
