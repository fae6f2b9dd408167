// Keeps one closure per axis that remembers its open range, trims it by the clue and aims at its middle.
// twins: first/last across/down before/after width/height
const readNumbers = () => readline().split(' ').map(Number);

const [width, height] = readNumbers();
readline(); // number of jumps, not needed
const [startAcross, startDown] = readNumbers();

function makeTracker(size, start, beforeLetter, afterLetter) {
    let first = 0;
    let last = size - 1;
    let here = start;

    return function (clue) {
        if (clue.includes(beforeLetter)) {
            last = here - 1;
        } else if (clue.includes(afterLetter)) {
            first = here + 1;
        } else {
            // already lined up with the bomb on this axis
            first = here;
            last = here;
        }
        here = first + Math.floor((last - first) / 2);
        return here;
    };
}

const trackAcross = makeTracker(width, startAcross, 'L', 'R');
const trackDown = makeTracker(height, startDown, 'U', 'D');

// game loop
while (true) {
    const bombDir = readline();
    const across = trackAcross(bombDir);
    const down = trackDown(bombDir);
    console.log(`${across} ${down}`);
}
