//! Self-contained pages. All that needs the rules is worked out here, and goes into the page
//! as JSON; the scripts only draw it, and set text only as text.

mod map;
mod outline;
mod replay;

use serde_json::Value;

pub(crate) use map::map;
pub(crate) use replay::replay;

fn page(body: &str, script: &str, data: &Value) -> String {
    // With no `<` in it, the data cannot end its own element.
    let data = data.to_string().replace('<', "\\u003c");
    format!(
        include_str!("page.html"),
        style = include_str!("page.css"),
        body = body,
        data = data,
        common = include_str!("page.js"),
        script = script,
    )
}
