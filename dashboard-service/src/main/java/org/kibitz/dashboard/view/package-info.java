/** What viewers see, now or after a delay: recent games and event streams from memory, and all others from the archive. */
package org.kibitz.dashboard.view;
