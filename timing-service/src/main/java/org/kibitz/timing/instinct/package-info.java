/** Predicts, with no search, how likely a person is to play each legal move. */
package org.kibitz.timing.instinct;
