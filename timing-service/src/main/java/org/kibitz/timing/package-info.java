/** Predicts how long the side to move will think, and says where the last think fell in its prediction. */
package org.kibitz.timing;
