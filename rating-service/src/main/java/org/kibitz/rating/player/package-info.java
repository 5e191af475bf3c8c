/** Pools a player's finished games into a profile, and raises fair-play flags. */
package org.kibitz.rating.player;
