//! The program as its users meet it: the command, `stdio` and the server, each as a real process.

mod bots;
mod command;
mod copies;
mod expansions;
mod generated;
mod program;
mod rules;
mod server;
mod serving;
mod sim;
mod stdio;
mod uploads;
mod watching;
