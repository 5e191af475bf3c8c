/** Decides whether a game that a source sends is a known game, perhaps corrected, or a new one. */
package org.kibitz.identity;
