use super::*;

fn rows(strips: &[Strip]) -> Vec<String> {
    let lines = draw(strips).into_iter();
    lines.map(|it| it[LABEL_WIDTH + 2..].to_owned()).collect()
}

fn jump(length: i32, from: i32, to: i32) -> Strip {
    Strip::jump(String::new(), length, from, to).with_halfway()
}

fn range(length: i32, range: Range) -> Strip {
    Strip::range(String::new(), length, range)
}

#[test]
fn a_halfway_point_may_lie_between_two_windows() {
    let strips = [jump(6, 1, 4), range(6, (3, 5)).with_bomb(4), jump(6, 0, 4)];
    assert_eq!(rows(&strips), [". o .|. @ .", ". . . # * #", "o . | . @ ."]);
}

#[test]
fn a_jump_out_of_the_building_is_drawn_beyond_the_wall() {
    let strips = [range(4, (0, 1)), jump(4, 3, -2)];
    assert_eq!(rows(&strips), ["    # # . .", "@   .|. . o"]);
}

#[test]
fn no_building_and_no_jump_makes_a_strip_too_long() {
    for length in (2..200).chain([9_999, 10_000]) {
        for to in [-length, length - 1, 3 * length] {
            let drawn = rows(&[jump(length, 0, to), range(length, (0, length / 2))]);
            assert_eq!(drawn.len(), 2);
            assert!(
                drawn.iter().all(|it| it.len() <= MAX_CELLS as usize),
                "{drawn:?}"
            );
        }
    }
}

#[test]
fn a_picture_that_would_hide_the_difference_is_left_out() {
    assert!(draw(&[range(8000, (0, 4000)).with_bomb(7), range(8000, (0, 4001))]).is_empty());
    assert!(draw(&[jump(8000, 10, 11)]).is_empty());
}
