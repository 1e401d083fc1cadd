//! The program as its users meet it: the command, `stdio` and the server, each as a real process.

mod command;
mod generated;
mod program;
mod server;
mod sim;
mod stdio;
