//! One file that holds a report, the scripts that show it, and their style.

use serde::Serialize;

/// Each comes after those that it imports, and keeps each `import` on one line.
const MODULES: &[&str] = &[
    include_str!("../../pages/dom.js"),
    include_str!("../../pages/numbers.js"),
    include_str!("../../pages/dialog.js"),
    include_str!("../../pages/scene.js"),
    include_str!("../../pages/frames.js"),
    include_str!("../../pages/replay.js"),
    include_str!("../../pages/shading.js"),
    include_str!("../../pages/map.js"),
    include_str!("../../pages/report.js"),
];
const STYLE: &str = concat!(
    include_str!("../../pages/theme.css"),
    include_str!("../../pages/viewers.css")
);

pub(super) fn page(view: &impl Serialize) -> String {
    format!(
        include_str!("../../pages/page.html"),
        style = STYLE,
        data = embedded(view),
        script = script(),
    )
}

/// JSON with no `<` in it, which therefore cannot end its own element.
pub(super) fn embedded(data: &impl Serialize) -> String {
    serde_json::json!(data).to_string().replace('<', "\\u003c")
}

/// A page cannot import from itself, so the modules are joined into one, without their imports.
fn script() -> String {
    let lines = MODULES
        .iter()
        .flat_map(|module| module.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}
