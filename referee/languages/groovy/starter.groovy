// @ABOUT
Scanner input = new Scanner(System.in)
int width = input.nextInt(), height = input.nextInt()
int jumps = input.nextInt()
int x = input.nextInt(), y = input.nextInt()

while (input.hasNext()) {
    // @CLUE
    String clue = input.next()
    System.err.println "${width}x$height, $jumps jumps: $clue"

    // @SEARCH
    x = (x + 1) % width
    y = (y + 1) % height
    println "$x $y"
}
