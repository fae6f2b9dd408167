// @ABOUT
import 'dart:io';

List<int> readNumbers() => stdin.readLineSync()!.split(' ').map(int.parse).toList();

void main() {
  final [width, height] = readNumbers();
  final [jumps] = readNumbers();
  var [x, y] = readNumbers();

  while (true) {
    // @CLUE
    final clue = stdin.readLineSync()!;
    stderr.writeln('${width}x$height, $jumps jumps: $clue');

    // @SEARCH
    x = (x + 1) % width;
    y = (y + 1) % height;
    print('$x $y');
  }
}
