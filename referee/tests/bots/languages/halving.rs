fn main() {
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    let opening = lines.by_ref().take(3).collect::<Vec<_>>().join(" ");
    let numbers: Vec<i32> = opening.split(' ').flat_map(str::parse).collect();
    let (mut x, mut y) = (numbers[3], numbers[4]);
    let (mut left, mut right, mut top, mut bottom) = (0, numbers[0] - 1, 0, numbers[1] - 1);
    for clue in lines {
        for letter in clue.chars() {
            match letter {
                'U' => bottom = y - 1,
                'D' => top = y + 1,
                'L' => right = x - 1,
                _ => left = x + 1,
            }
        }
        (x, y) = ((left + right) / 2, (top + bottom) / 2);
        println!("{x} {y}");
    }
}
