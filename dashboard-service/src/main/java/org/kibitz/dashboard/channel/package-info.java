/** Channels, which name what an overlay shows, and the rules that choose the game on air. */
package org.kibitz.dashboard.channel;
