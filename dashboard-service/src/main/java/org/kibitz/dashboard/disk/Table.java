package org.kibitz.dashboard.disk;

/** The kinds of row. A change to a code, or to what a row already holds, needs a new {@link Slot#FORMAT}. */
public enum Table {
    /** By time: the JSON of each event, deep result and alert. It is nearly all of the bytes. */
    TEXTS('t'),
    /** The same keys with no JSON, to be read in order. */
    JOURNAL('j'),
    /** By game: what is known of each of its changes without reading their JSON. */
    STEPS('s'),
    /** By game: the events that have yet to be joined. */
    AHEAD('p'),
    /** By game: where it stands in the next two. */
    HEADS('h'),
    /** By search term, then in the order of the list. */
    TERMS('i'),
    /** By the time when a game must next be looked at. */
    DUE('d'),
    /** How many games there are. */
    COUNT('n'),
    /** The games that are in memory too. */
    SHELVED('m'),
    /** By type, then time. */
    ALERTS('r'),
    /** By game: what was read before the move that it is about. */
    EARLY('w'),
    /** By player: the ids that this one has replaced. */
    ALIASES('a'),
    /** By game: how many of its moves wait for review, and its place in the next. */
    REVIEW_GAMES('g'),
    /** The same games in the order of review. */
    REVIEW_ORDER('q'),
    /** How far the games that were stored without the last two have been added to them. */
    REVIEW_MIGRATION('v'),
    /** How far the games that were stored without terms for their whole round and their result have been given them. */
    TERMS_MIGRATION('e'),
    PROFILES('u'),
    /** By partition: the next record to read. */
    OFFSETS('o');

    private final char code;

    Table(char code) {
        this.code = code;
    }

    /** The beginning of a key. */
    public Packer key() {
        return new Packer().code(code);
    }

    boolean holds(byte[] key) {
        return key[0] == code;
    }
}
