/** Keeps players' profiles and fair-play flags, and decides what each caller may see of them. */
package org.kibitz.dashboard.players;
