use super::*;

#[test]
fn only_what_a_shell_would_change_is_quoted() {
    let words = [
        "my tools/referee",
        "--start",
        "5,98",
        "--",
        "it's $1",
        "a.py",
    ];
    let words = words.map(String::from);
    assert_eq!(
        for_sh(&words),
        r#"'my tools/referee' --start 5,98 -- "it's "'$1' a.py"#
    );
    assert_eq!(
        for_powershell(&words),
        r#"& "my tools/referee" --start "5,98" "--" 'it''s $1' a.py"#
    );
    assert_eq!(
        for_powershell(&[r"C:\referee.exe".into()]),
        r"C:\referee.exe"
    );
}

#[cfg(unix)]
fn assert_words_arrive(shell: &str, line_for: fn(&[String]) -> String) {
    let folder = tempfile::TempDir::with_prefix("my tools ").unwrap();
    let printf = folder.path().join("printf");
    std::os::unix::fs::symlink("/usr/bin/printf", &printf).unwrap();
    let mut words = vec![printf.display().to_string(), r"%s\n".to_owned()];
    let tricky = r#"5,98||--|--size|10x10|007|1kb|-Da.b|-a:b|my bot.py|it's|‘$a’|“a”|a"b|`n|@a|#|a;b|{a,b}|(a)|a\|é|%A%|>a"#;
    words.extend(tricky.split('|').map(String::from));
    let mut command = std::process::Command::new(shell);
    let output = command.args(["-c", &line_for(&words)]).output().unwrap();
    let arrived = String::from_utf8_lossy(&output.stdout);
    assert_eq!(
        arrived.lines().collect::<Vec<_>>(),
        words[2..],
        "{output:?}"
    );
}

#[cfg(unix)]
#[test]
fn sh_passes_each_word_on() {
    assert_words_arrive("/bin/sh", for_sh);
}

#[cfg(unix)]
#[test]
#[ignore = "needs PowerShell"]
fn powershell_passes_each_word_on() {
    assert_words_arrive("pwsh", for_powershell);
}
