# @ABOUT
read -r width height
read -r jumps
read -r x y

# @CLUE
while read -r clue; do
    echo "${width}x$height, $jumps jumps: $clue" >&2

    # @SEARCH
    x=$(((x + 1) % width))
    y=$(((y + 1) % height))
    echo "$x $y"
done
