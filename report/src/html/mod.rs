//! Self-contained pages. All that needs the rules is worked out here, and goes into the page
//! as JSON; the scripts only draw it, and set text only as text.

mod map;
mod outline;
mod replay;

use serde::Serialize;

pub use map::map;
pub use replay::replay;

fn page(body: &str, script: &str, data: &impl Serialize) -> String {
    // With no `<` in it, the data cannot end its own element.
    let data = crate::json::line(data).replace('<', "\\u003c");
    format!(
        include_str!("../../pages/page.html"),
        style = include_str!("../../pages/page.css"),
        body = body,
        data = data,
        common = include_str!("../../pages/page.js"),
        script = script,
    )
}
