//! Which buildings, starts and bombs are tried.

use std::collections::BTreeSet;

use engine::game::{Game, Verdict};
use engine::run::verify::{Stage, VariantKind};
use shared::{Episode, Point};

use crate::fake::{Fake, halving};
use crate::game;
use crate::hunting::{fails_when, hunt_with};
use crate::surveying::verify;

fn pair(Point { x, y }: Point) -> (i32, i32) {
    (x, y)
}

fn size(game: Game) -> (i32, i32) {
    (game.grid().width(), game.grid().height())
}

#[test]
fn a_variant_changes_its_test_in_one_small_way() {
    let hunt = hunt_with(&Fake::new(fails_when(Verdict::Timeout, |_| true)), |_| {});
    let tests: Vec<_> = hunt.lost_variants_by_test().collect();
    // The second is a square, from its corner: on its side, or as a validator, it is the same game.
    assert_eq!(
        tests.iter().map(|lost| lost.len()).collect::<Vec<_>>(),
        [7, 5, 7, 7, 7, 7, 7]
    );
    let is_near =
        |a: (i32, i32), b: (i32, i32)| a != b && a.0.abs_diff(b.0) <= 3 && a.1.abs_diff(b.1) <= 3;
    for variants in tests {
        let test = variants[0].loss.record.game;
        let ((width, height), (x, y)) = (size(test), pair(test.start()));
        for lost in variants {
            let (size, start) = (
                size(lost.loss.record.game),
                pair(lost.loss.record.game.start()),
            );
            let fits = match lost.variant.change {
                None | Some(VariantKind::AnotherBomb) => (size, start) == ((width, height), (x, y)),
                Some(VariantKind::Mirrored) => {
                    (size, start) == ((width, height), (width - 1 - x, height - 1 - y))
                }
                Some(VariantKind::Transposed) => (size, start) == ((height, width), (y, x)),
                Some(VariantKind::StartMoved) => size == (width, height) && is_near(start, (x, y)),
                Some(VariantKind::Resized) => {
                    is_near(size, (width, height))
                        && start == (x, y)
                        && (size.0 == 1) == (width == 1)
                }
                Some(VariantKind::ValidatorSize) => {
                    size == (width, height) || is_near(size, (width, height))
                }
            };
            assert!(fits, "{}: {}", lost.variant, lost.loss.record.game);
        }
    }
}

#[test]
fn a_hunt_starts_from_corners_edges_and_the_middle() {
    let fake = Fake::new(halving);
    let hunt = hunt_with(&fake, |_| {});
    let played = fake.played.take();
    let starts_in = |wanted| {
        let games = played.iter().filter(|(game, _)| size(*game) == wanted);
        games
            .map(|(game, _)| pair(game.start()))
            .collect::<BTreeSet<_>>()
    };
    let starts = starts_in((1024, 1025));
    assert_eq!(starts.len(), 8);
    for start in [(0, 0), (1023, 0), (0, 1024), (1023, 1024), (511, 512)] {
        assert!(starts.contains(&start), "{starts:?}");
    }
    assert_eq!(
        [(4, 5), (20, 1), (3, 7)].map(|size| starts_in(size).len()),
        [20, 20, 0]
    );
    let planned = [Stage::Tests, Stage::Variants, Stage::Small, Stage::Large]
        .map(|stage| hunt.stages[&stage].planned);
    assert_eq!(planned, [7, 40, 785, 337]);
}

#[test]
fn a_sample_begins_with_the_hardest_bombs() {
    let fake = Fake::new(halving);
    verify(&fake, game(Episode::One, (301, 201), (9, 9)), Some(17));
    let bombs: Vec<_> = fake
        .played
        .take()
        .into_iter()
        .map(|(_, bomb)| pair(bomb))
        .collect();
    let corners = [(0, 0), (300, 0), (0, 200), (300, 200)];
    let edges = [(150, 0), (150, 200), (0, 100), (300, 100)];
    for bomb in [corners, edges, [(8, 8), (10, 10), (9, 8), (10, 9)]].as_flattened() {
        assert!(bombs.contains(bomb), "{bomb:?}");
    }
}
