//! Turns PTX text into a [`Module`](super::Module).

mod access;
mod arithmetic;
mod body;
mod builder;
mod control;
mod lexer;
mod module;
mod syntax;
