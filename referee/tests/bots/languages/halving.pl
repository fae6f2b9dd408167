use strict;
use warnings;

$| = 1;
my ($width, $height) = split ' ', <STDIN>;
my $jumps = <STDIN>;
my ($x, $y) = split ' ', <STDIN>;
my ($left, $right, $top, $bottom) = (0, $width - 1, 0, $height - 1);
while (my $clue = <STDIN>) {
    $bottom = $y - 1 if $clue =~ /U/;
    $top    = $y + 1 if $clue =~ /D/;
    $right  = $x - 1 if $clue =~ /L/;
    $left   = $x + 1 if $clue =~ /R/;
    ($x, $y) = (($left + $right) >> 1, ($top + $bottom) >> 1);
    print "$x $y\n";
}
