fun numbers(): List<Int> = readln().split(" ").map { it.toInt() }

fun main() {
    val (width, height) = numbers()
    numbers()
    var (x, y) = numbers()
    var (left, right, top, bottom) = listOf(0, width - 1, 0, height - 1)
    for (clue in generateSequence(::readLine)) {
        if ('U' in clue) bottom = y - 1
        if ('D' in clue) top = y + 1
        if ('L' in clue) right = x - 1
        if ('R' in clue) left = x + 1
        x = (left + right) / 2
        y = (top + bottom) / 2
        println("$x $y")
    }
}
