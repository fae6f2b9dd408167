// Lists every possible column and floor, and sieves the lists by distance after each jump.
// twins: xs/ys old/new head/tail warmer/colder
var inputs = readline().split(' ');
var W = parseInt(inputs[0]);
var H = parseInt(inputs[1]);
var N = parseInt(readline());
inputs = readline().split(' ');
var x = parseInt(inputs[0]);
var y = parseInt(inputs[1]);
var oldX = x;
var oldY = y;
var xs = Array.from(Array(W).keys());
var ys = Array.from(Array(H).keys());

function sieve(list, oldPos, newPos, temp) {
    return list.filter(function (p) {
        var gain = Math.abs(p - oldPos) - Math.abs(p - newPos);
        if (temp == 'WARMER') return gain > 0;
        if (temp == 'COLDER') return gain < 0;
        return gain == 0;
    });
}

function pick(list, pos, count) {
    var head = list[0];
    var tail = list[list.length - 1];
    var opposite = head + tail - pos;
    if (opposite < 0) return head;
    if (opposite >= count) return tail;
    // from a wall, only go half way
    if ((pos == 0 || pos == count - 1) && list.includes(pos)) {
        opposite = Math.floor((head + tail) / 2);
    }
    if (opposite == pos) opposite++;
    return opposite;
}

while (true) {
    var temp = readline();
    if (x != oldX) xs = sieve(xs, oldX, x, temp);
    if (y != oldY) ys = sieve(ys, oldY, y, temp);
    oldX = x;
    oldY = y;

    if (xs.length > 1) {
        x = pick(xs, x, W);
    } else if (ys.length > 1) {
        y = pick(ys, y, H);
    } else {
        x = xs[0];
        y = ys[0];
    }
    console.log(x + ' ' + y);
}
