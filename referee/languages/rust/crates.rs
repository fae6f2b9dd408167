//! Cargo wants a library here. Only its dependencies are built.
