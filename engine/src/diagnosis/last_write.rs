//! Finding the line that last wrote each of a bot's variables.
//!
//! A tracer gives the variables' values, and lists the turn's writes by their last word. The two are matched
//! here, by name and by value, so that no tracer has to keep track of objects and their aliases:
//!
//! ```text
//!     variable          writes of the turn
//!     xs.low = 31       line 12: low, 0          another object's field, since it holds another value
//!                       line 12: low, 31         this one
//!     top = 26          line 20: bound, 26       by reference, since `top` has changed and `bound` is no variable
//! ```

use std::collections::BTreeMap;

use super::trace::{Snapshot, Value, Variable, Write};

/// Gives each variable its `line` and `turn`. The snapshots are those of one game, from turn 0.
pub(super) fn find<'a>(snapshots: impl Iterator<Item = &'a mut Snapshot>) {
    let mut known = BTreeMap::<String, Variable>::new();
    for (turn, snapshot) in (0..).zip(snapshots) {
        let mut variables = snapshot.variables.clone();
        // A tracer may know the line itself.
        for (name, variable) in variables.iter_mut().filter(|it| it.1.line.is_none()) {
            let unchanged = known.get(name).filter(|it| it.value == variable.value);
            match last_write(snapshot, name, variable.value, unchanged.is_none()) {
                Some(write) => (variable.line, variable.turn) = (Some(write.line), Some(turn)),
                None => *variable = *unchanged.unwrap_or(variable),
            }
        }
        known.extend(variables.clone());
        snapshot.variables = variables;
    }
}

fn last_write<'a>(
    snapshot: &'a Snapshot,
    name: &str,
    value: Value,
    has_changed: bool,
) -> Option<&'a Write> {
    let is_named = |it: &Write| name.split(['.', '[']).any(|word| word == it.name);
    let holds = |it: &Write| match value {
        Value::Number(number) => it.values.contains(&number),
        Value::Extent(ends) => ends.iter().any(|end| it.values.contains(end)),
        Value::Extents(_) => it.values.is_empty() && is_named(it),
    };
    let is_alias = |it: &Write| !it.is_argument && !snapshot.variables.contains_key(&it.name);
    let writes = snapshot.writes.iter().filter(|it| !it.is_test());
    let last = |fits: &dyn Fn(&Write) -> bool| writes.clone().rfind(|it| fits(it));

    let assignment = last(&|it| holds(it) && is_named(it) && !it.is_argument);
    // A call sets a parameter only if it brings a new value. An object of objects shows no numbers of its own.
    let indirect = || {
        last(&|it| holds(it) && is_named(it))
            .or_else(|| last(&|it| it.values.is_empty() && is_named(it) && !it.is_argument))
            .or_else(|| last(&|it| holds(it) && is_alias(it)))
    };
    assignment.or_else(|| indirect().filter(|_| has_changed))
}

#[cfg(test)]
mod tests;
