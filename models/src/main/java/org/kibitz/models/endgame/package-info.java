/** Solves three-piece endings exactly, and holds the networks that play them. */
package org.kibitz.models.endgame;
