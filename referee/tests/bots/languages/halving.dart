import 'dart:io';

List<int> numbers() => stdin.readLineSync()!.split(' ').map(int.parse).toList();

void main() {
  final [width, height] = numbers();
  numbers();
  var [x, y] = numbers();
  var (left, right, top, bottom) = (0, width - 1, 0, height - 1);
  while (true) {
    final clue = stdin.readLineSync()!;
    if (clue.contains('U')) bottom = y - 1;
    if (clue.contains('D')) top = y + 1;
    if (clue.contains('L')) right = x - 1;
    if (clue.contains('R')) left = x + 1;
    x = (left + right) ~/ 2;
    y = (top + bottom) ~/ 2;
    print('$x $y');
  }
}
