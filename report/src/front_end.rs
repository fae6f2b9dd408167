//! Where a sentence is shown, which decides how it names a setting.

/// The command line has flags, and the playground has fields.
#[derive(Clone, Copy, PartialEq)]
pub enum FrontEnd {
    CommandLine,
    Playground,
}

impl FrontEnd {
    pub(crate) fn choose<T>(self, for_command_line: T, for_playground: T) -> T {
        match self {
            Self::CommandLine => for_command_line,
            Self::Playground => for_playground,
        }
    }
}
