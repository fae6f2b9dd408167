# shellcheck shell=bash
read -r width height
read -r _
read -r x y
left=0 right=$((width - 1)) top=0 bottom=$((height - 1))
while read -r clue; do
    [[ $clue == U* ]] && bottom=$((y - 1))
    [[ $clue == D* ]] && top=$((y + 1))
    [[ $clue == *L ]] && right=$((x - 1))
    [[ $clue == *R ]] && left=$((x + 1))
    x=$(((left + right) / 2)) y=$(((top + bottom) / 2))
    echo "$x $y"
done
