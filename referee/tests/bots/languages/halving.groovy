input = new Scanner(System.in)
int left = 0, right = input.nextInt() - 1, top = 0, bottom = input.nextInt() - 1
input.nextInt()
int x = input.nextInt(), y = input.nextInt()
while (input.hasNext()) {
    String clue = input.next()
    if (clue.contains('U')) bottom = y - 1
    if (clue.contains('D')) top = y + 1
    if (clue.contains('L')) right = x - 1
    if (clue.contains('R')) left = x + 1
    x = (left + right).intdiv(2)
    y = (top + bottom).intdiv(2)
    println "$x $y"
}
