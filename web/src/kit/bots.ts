// The bots that can be given a seat, each with what it is called there.

export const BOTS = { search: "Search bot (best)", greedy: "Greedy bot", random: "Random bot" };
