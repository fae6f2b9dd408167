//! One file that holds a viewer's data, the viewers and their style.

use serde::Serialize;

use super::{Findings, Replay, Standings};

/// Each comes after those that it imports, and keeps each `import` on one line.
const MODULES: &[&str] = &[
    include_str!("../../pages/dom.js"),
    include_str!("../../pages/numbers.js"),
    include_str!("../../pages/dialog.js"),
    include_str!("../../pages/diagnosis.js"),
    include_str!("../../pages/notes.js"),
    include_str!("../../pages/scene.js"),
    include_str!("../../pages/frames.js"),
    include_str!("../../pages/pace.js"),
    include_str!("../../pages/replay.js"),
    include_str!("../../pages/shading.js"),
    include_str!("../../pages/cells.js"),
    include_str!("../../pages/map.js"),
    include_str!("../../pages/findings.js"),
    include_str!("../../pages/comparison.js"),
    include_str!("../../pages/page.js"),
];
const STYLE: &str = concat!(
    include_str!("../../pages/theme.css"),
    include_str!("../../pages/viewers.css")
);

/// The name tells page.js which viewer to call.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Page<'a> {
    Replay(&'a Replay),
    Findings(&'a Findings),
    Standings(&'a Standings),
}

impl Page<'_> {
    pub(super) fn html(&self) -> String {
        format!(
            include_str!("../../pages/page.html"),
            style = STYLE,
            data = embedded(self),
            script = script(),
        )
    }
}

/// Near enough the bytes of a page with no data.
pub(super) fn fixed_size() -> usize {
    STYLE.len() + script().len()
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
