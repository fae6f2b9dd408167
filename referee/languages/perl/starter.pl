# @ABOUT
use strict;
use warnings;
$| = 1;    # the judge needs each answer at once

my ($width, $height) = split ' ', <STDIN>;
chomp(my $jumps = <STDIN>);
my ($x, $y) = split ' ', <STDIN>;

# @CLUE
while (my $clue = <STDIN>) {
    chomp $clue;
    print STDERR "${width}x$height, $jumps jumps: $clue\n";

    # @SEARCH
    $x = ($x + 1) % $width;
    $y = ($y + 1) % $height;
    print "$x $y\n";
}
