/**
 * Tournaments as a pure function of their games: {@link org.kibitz.tournament.Grouping} tells them apart, and
 * {@link org.kibitz.tournament.Standings} works out each one. Articles are those of FIDE's tie-break regulations (C.07)
 * of March 2026, unless a class names others.
 */
package org.kibitz.tournament;
