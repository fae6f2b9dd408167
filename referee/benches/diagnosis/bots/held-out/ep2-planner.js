// Finds the column and then the row by mirror jumps, stepping to a third of the range when a wall is in the way.
// twins: first/last col/row prev/next width/height
const [width, height] = readline().split(' ').map(Number);
readline(); // number of jumps, not needed
const [startCol, startRow] = readline().split(' ').map(Number);

const col = { size: width, first: 0, last: width - 1, pos: startCol };
const row = { size: height, first: 0, last: height - 1, pos: startRow };

const solved = (axis) => axis.first === axis.last;

// Keep the side of the bisector that agrees with the clue.
function narrow({ axis, prev, next }, clue) {
    const cut = (prev + next) / 2;
    if (clue === 'SAME') {
        axis.first = cut;
        axis.last = cut;
    } else if ((clue === 'WARMER') === (next > prev)) {
        axis.first = Math.max(axis.first, Math.floor(cut) + 1);
    } else {
        axis.last = Math.min(axis.last, Math.ceil(cut) - 1);
    }
}

// A spot from which mirror jumps stay clear of the closest wall.
function launchPad(axis) {
    const third = Math.round((axis.last - axis.first) / 3);
    return axis.first + axis.last < axis.size ? axis.last - third : axis.first + third;
}

function plan(axis) {
    const mirror = axis.first + axis.last - axis.pos;
    let target = Math.max(0, Math.min(axis.size - 1, mirror));
    if (Math.abs(target - mirror) > (axis.last - axis.first) / 4) {
        target = launchPad(axis);
    }
    if (target === axis.pos) {
        target += target < axis.last ? 1 : -1;
    }
    return target;
}

let probe = null;
while (true) {
    const clue = readline().trim();
    if (probe !== null) {
        narrow(probe, clue);
    }
    probe = null;

    if (solved(col) && solved(row)) {
        col.pos = col.first;
        row.pos = row.first;
    } else {
        const axis = solved(col) ? row : col;
        const next = plan(axis);
        probe = { axis, prev: axis.pos, next };
        axis.pos = next;
    }
    console.log(col.pos + ' ' + row.pos);
}
