/** Keeps each game's true line, and turns updates into numbered game events. */
package org.kibitz.feature;
