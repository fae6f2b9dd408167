use engine::run::compare::Entrant;

use super::*;

#[test]
fn a_name_stays_text() {
    for (name, cell) in [
        ("=1+1.py", "'=1+1.py"),
        ("@a,b.py", "'@a,b.py"),
        ("a;=b.py", "a;'=b.py"),
        ("007", "'007"),
        ("may-1", "'may-1"),
        ("2 Zoë.py", "2 Zoë.py"),
    ] {
        let bot = Entrant {
            name: name.to_owned(),
            results: Err(name.to_owned()),
        };
        let sheet = comparison(&Comparison::new(None, vec![bot])).unwrap();
        assert_eq!(
            sheet.matches(&format!(",\"{cell}\",")).count(),
            2,
            "{sheet}"
        );
    }
}
