//! The program as its users meet it: the command, `stdio` and the server, each as a real process.

mod bots;
mod command;
mod copies;
mod coverage;
mod durability;
mod expansions;
mod generated;
mod guests;
mod lab;
mod layout;
mod library;
mod practice;
mod program;
mod replays;
mod reports;
mod rules;
mod server;
mod serving;
mod shards;
mod sim;
mod stdio;
mod uploads;
mod watching;
