/** Estimates both players' Elo after every move of a game. */
package org.kibitz.rating;
