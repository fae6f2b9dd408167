// A generator finds the column and then the row by mirror jumps, and the game loop feeds it the clues.
// twins: from/to begin/end width/height WARMER/COLDER
const [width, height] = readline().split(' ').map(Number);
const jumps = Number(readline());
const [startX, startY] = readline().split(' ').map(Number);

function aim(from, begin, end, size) {
    const walls = Number(begin === 0) - Number(end === size - 1);
    // With a wall on one side only, the pivot leans towards that wall.
    const lean = Math.floor((end - begin) / 4) + 0.5;
    const pivot = walls > 0 ? begin + lean : walls < 0 ? end - lean : (begin + end) / 2;
    let mirror = Math.min(size - 1, Math.max(0, 2 * pivot - from));
    // A jump that would teach nothing is better spent on getting next to the range.
    const halfway = (from + mirror) / 2;
    if (mirror === 0 && halfway >= end) mirror = begin;
    else if (mirror === size - 1 && halfway <= begin) mirror = end;
    if (mirror !== from) return mirror;
    return from < end ? from + 1 : from - 1;
}

function* locate(from, size, place) {
    let begin = 0;
    let end = size - 1;
    while (begin < end) {
        const to = aim(from, begin, end, size);
        const clue = yield place(to);
        const cut = (from + to) / 2;
        if (clue === 'SAME') {
            begin = end = cut;
        } else if ((clue === 'WARMER') === (to > from)) {
            begin = Math.max(begin, Math.floor(cut) + 1);
        } else {
            end = Math.min(end, Math.ceil(cut) - 1);
        }
        from = to;
    }
    return { found: begin, standing: from };
}

function* hunt() {
    const column = yield* locate(startX, width, (x) => [x, startY]);
    const row = yield* locate(startY, height, (y) => [column.standing, y]);
    yield [column.found, row.found];
}

const plan = hunt();
for (let turn = 0; turn < jumps; turn++) {
    const step = plan.next(readline());
    if (step.done) break;
    console.log(step.value.join(' '));
}
