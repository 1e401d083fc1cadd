//! The program as its users meet it: the command, `stdio` and the server, each as a real process.

mod bots;
mod command;
mod copies;
mod coverage;
mod expansions;
mod generated;
mod lab;
mod program;
mod reports;
mod rules;
mod server;
mod serving;
mod shards;
mod sim;
mod stdio;
mod uploads;
mod watching;
