use super::*;

const TOY: &str = r#"name = "Toy"
extensions = [".toy"]

[[toolchain]]
tool = ["sh"]
run = ["{tool}", { on = ["windows"], args = ["never"] }]
"#;

fn parse_own(bytes: impl AsRef<[u8]>) -> Result<Language> {
    parse("toy", bytes.as_ref(), Some(Path::new("nowhere/toy.toml")))
}

fn error_of(bytes: impl AsRef<[u8]>) -> String {
    format!("{:#}", parse_own(bytes).err().unwrap())
}

#[test]
fn a_bad_entry_is_told_what_is_wrong_or_where() {
    for (old, new, words) in [
        ("name = \"Toy\"", "", "it has no `name`"),
        ("[\".toy\"]", "[]", "it has no `extensions`"),
        ("tool = [\"sh\"]", "", "lacks its `tool`"),
        ("[\"sh\"]", "\"sh\"", "line 5"),
        ("windows", "amiga", "`on` (platforms)"),
        ("\n\n", "\nincludes = '('\n", "line 3"),
        ("\n\n", "\n[[difference]]\nwarn = 'a'\n", "needs one of"),
    ] {
        let error = error_of(TOY.replace(old, new));
        assert!(error.contains(words), "{error}");
        assert!(!error.contains(SAVE_AS_UTF_8), "{error}");
    }
}

#[test]
fn an_entry_may_be_in_utf_16_or_have_a_latin_1_comment() {
    let marked = format!("\u{FEFF}{}", TOY.replace('\n', "\r\n"));
    let utf_16 = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [utf_16, [b"# caf\xE9\n", TOY.as_bytes()].concat()] {
        assert_eq!(parse_own(bytes).unwrap().extensions, ["toy"]);
    }
}

#[test]
fn an_entry_that_a_lost_character_breaks_is_told_to_be_saved_as_utf_8() {
    let without_mark = Vec::from_iter(TOY.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [without_mark, [b"caf\xE9 = 1\n", TOY.as_bytes()].concat()] {
        assert!(error_of(bytes).contains(SAVE_AS_UTF_8));
    }
}

#[test]
fn an_older_key_is_renamed_but_a_variable_of_its_name_is_not() {
    let older = TOY
        .replace("extensions", "endings")
        .replace("toolchain", "way")
        .replace("args", "words");
    let language = parse_own(older + "env = { said = 'yes' }").unwrap();
    assert_eq!(language.extensions, ["toy"]);
    assert_eq!(language.toolchains[0].env["said"], "yes");
}

#[test]
fn a_retired_file_is_dropped_unless_the_user_has_one_of_that_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("edits.py"), "").unwrap();
    let entry = format!("support = ['edits.py', '../javascript/edits.cjs', 'mine']\n{TOY}");
    let language = parse("toy", entry.as_bytes(), Some(&folder.path().join(ENTRY)));
    assert_eq!(language.unwrap().support, ["edits.py", "mine"]);
}

#[test]
fn the_crash_line_of_each_built_in_entry_finds_the_bots_innermost_line() {
    for (id, stderr) in [
        (
            "csharp",
            "at Player.Aim() in ./my bot.cs:line 7\nat Player.Main() in ./my bot.cs:line 9",
        ),
        (
            "go",
            "main.aim()\n\t/home/my bot.go:7 +0x1d\nmain.main()\n\t/home/my bot.go:9",
        ),
        (
            "java",
            "at java.util.List.get(List.java:3)\nat Player.aim(my bot.java:7)",
        ),
        ("javascript", "/home/my bot.js:7\nthrow new Error();"),
        ("kotlin", "at My_botKt.main(my bot.kt:7)"),
        (
            "php",
            "Warning: in /my bot.php on line 3\nFatal error: Uncaught in /my bot.php:7",
        ),
        (
            "ruby",
            "/home/not-my bot.rb:3:in `a'\n/home/my bot.rb:7:in `<main>'",
        ),
        (
            "rust",
            "[/my bot.rs:3:1] x = 1\nthread 'main' panicked at /home/my bot.rs:7:5:",
        ),
        ("typescript", "at aim (/home/my bot.ts:7:5)"),
    ] {
        let entry = BUILT_IN.get_file(format!("{id}/{ENTRY}")).unwrap();
        let crash_line = parse(id, entry.contents(), None).unwrap().crash_line;
        let line = crash_line.unwrap().find(Path::new("my bot.txt"), stderr);
        assert_eq!(line, Some(7), "{id}");
    }
}
