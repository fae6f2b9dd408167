// @ABOUT
use std::io::stdin;

fn read_line() -> String {
    stdin().lines().next().unwrap().unwrap()
}

fn read_pair() -> (i32, i32) {
    let line = read_line();
    let (first, second) = line.split_once(' ').unwrap();
    (first.parse().unwrap(), second.parse().unwrap())
}

fn main() {
    let (width, height) = read_pair();
    let jumps: u32 = read_line().parse().unwrap();
    let (mut x, mut y) = read_pair();

    loop {
        // @CLUE
        let clue = read_line();
        eprintln!("{width}x{height}, {jumps} jumps: {clue}");

        // @SEARCH
        x = (x + 1) % width;
        y = (y + 1) % height;
        println!("{x} {y}");
    }
}
