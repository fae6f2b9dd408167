<?php
// @ABOUT
[$width, $height] = fscanf(STDIN, "%d %d");
[$jumps] = fscanf(STDIN, "%d");
[$x, $y] = fscanf(STDIN, "%d %d");

// @CLUE
while ([$clue] = fscanf(STDIN, "%s")) {
    fwrite(STDERR, "{$width}x$height, $jumps jumps: $clue\n");

    // @SEARCH
    $x = ($x + 1) % $width;
    $y = ($y + 1) % $height;
    echo "$x $y\n";
}
