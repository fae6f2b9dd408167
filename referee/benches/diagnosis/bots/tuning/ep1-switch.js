// Keeps a start and a count of the columns and floors left, trims them in a switch, and jumps to their middle.
// twins: col/floor cols/floors Col/Floor Before/After
var size = readline().split(' ');
var cols = parseInt(size[0]);
var floors = parseInt(size[1]);
var turns = parseInt(readline());
var start = readline().split(' ');
var col = parseInt(start[0]);
var floor = parseInt(start[1]);
var firstCol = 0;
var firstFloor = 0;

function keepColsBefore() {
    cols = col - firstCol;
}

function keepColsAfter() {
    cols -= col + 1 - firstCol;
    firstCol = col + 1;
}

function keepFloorsBefore() {
    floors = floor - firstFloor;
}

function keepFloorsAfter() {
    floors -= floor + 1 - firstFloor;
    firstFloor = floor + 1;
}

while (turns-- > 0) {
    var bombDir = readline();
    switch (bombDir) {
        case 'UL':
            keepColsBefore();
            keepFloorsBefore();
            break;
        case 'UR':
            keepColsAfter();
            keepFloorsBefore();
            break;
        case 'DL':
            keepColsBefore();
            keepFloorsAfter();
            break;
        case 'DR':
            keepColsAfter();
            keepFloorsAfter();
            break;
        case 'U':
        case 'D':
            firstCol = col;
            cols = 1;
            if (bombDir === 'U') keepFloorsBefore();
            else keepFloorsAfter();
            break;
        default:
            firstFloor = floor;
            floors = 1;
            if (bombDir === 'L') keepColsBefore();
            else keepColsAfter();
    }
    col = firstCol + (cols >> 1);
    floor = firstFloor + (floors >> 1);
    console.log(col + ' ' + floor);
}
