<?php
fscanf(STDIN, "%d %d", $width, $height);
fgets(STDIN);
fscanf(STDIN, "%d %d", $x, $y);
[$left, $right, $top, $bottom] = [0, $width - 1, 0, $height - 1];
while ($clue = fgets(STDIN)) {
    if (str_contains($clue, "U")) $bottom = $y - 1;
    if (str_contains($clue, "D")) $top = $y + 1;
    if (str_contains($clue, "L")) $right = $x - 1;
    if (str_contains($clue, "R")) $left = $x + 1;
    [$x, $y] = [intdiv($left + $right, 2), intdiv($top + $bottom, 2)];
    echo "$x $y\n";
}
