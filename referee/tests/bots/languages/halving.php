<?php
fscanf(STDIN, "%d %d", $width, $height);
fgets(STDIN);
fscanf(STDIN, "%d %d", $x, $y);
[$left, $right, $top, $bottom] = [0, $width - 1, 0, $height - 1];
while ($clue = fgets(STDIN)) {
    if (strpos($clue, "U") !== false) $bottom = $y - 1;
    if (strpos($clue, "D") !== false) $top = $y + 1;
    if (strpos($clue, "L") !== false) $right = $x - 1;
    if (strpos($clue, "R") !== false) $left = $x + 1;
    [$x, $y] = [intdiv($left + $right, 2), intdiv($top + $bottom, 2)];
    echo "$x $y\n";
}
