package org.kibitz.dashboard.view;

import org.kibitz.dashboard.rules.Rules;

/** All that the view holds. */
record Holdings(Rules rules, Journal journal, Shelf shelf, AlertBoard alerts, Channels channels) {
    static Holdings empty(long maxPlies) {
        Rules rules = new Rules();
        // Room for each ply's move and one deep result.
        Journal journal = new Journal(2 * maxPlies);
        Shelf shelf = new Shelf(maxPlies, journal);
        return new Holdings(rules, journal, shelf, new AlertBoard(shelf), new Channels(shelf, rules));
    }
}
