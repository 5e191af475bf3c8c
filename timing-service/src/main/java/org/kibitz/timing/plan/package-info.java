/** Makes clock plans, which say how much time a player or a level of players has left at each move. */
package org.kibitz.timing.plan;
