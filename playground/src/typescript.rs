//! Generates `web/types.ts` from the types that cross between Rust and TypeScript.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/types.ts");
const UPDATE: &str = "UPDATE_TYPES=1 cargo test -p shadows-playground";
/// The types that the Rust code names with `#[ts(type = "...")]`.
const PRELUDE: &str = r#"import type { Diagnosis } from "../../report/pages/diagnosis.js";
import type { Findings } from "../../report/pages/findings.js";
import type { Replay } from "../../report/pages/frames.js";

export type { Diagnosis, Findings, Replay };
export type Episode = 1 | 2;
"#;

/// The declaration of each type that was visited, and of all that it contains, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Numbers, lists and the like have no file, as they need no declaration.
        if T::output_path().is_none() {
            return;
        }
        let config = Config::new().with_large_int("number");
        let docs = T::docs().unwrap_or_default();
        let text = format!("\n{docs}export {}\n", T::decl(&config));
        if self.0.insert(T::ident(&config), text).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_committed_types_are_up_to_date() {
    let mut declarations = Declarations::default();
    declarations.visit::<crate::Call>();
    declarations.visit::<crate::Answer>();
    let declarations: String = declarations.0.into_values().collect();
    let text = format!("// Generated from ../src by `{UPDATE}`.\n\n{PRELUDE}{declarations}");
    let text = text.replace(" \n", "\n");
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(FILE, &text).unwrap();
    }
    let is_current = fs::read_to_string(FILE).unwrap() == text;
    assert!(is_current, "web/types.ts is stale; run `{UPDATE}`");
}
